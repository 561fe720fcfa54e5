#pragma once

#include "graph/graph.h"
#include "graph/subgraph.h"
#include "random/rng.h"
#include "support/registry.h"
#include "support/settings.h"

namespace tracebias {

// Each thread has its own instance, so members may serve as scratch space.
// A result must not depend on what that instance explored before.
class Probe {
 public:
  virtual ~Probe() = default;

  // Replaces `seen` with what the probe sees of `graph`.
  virtual void explore(Graph& graph, Rng& rng, Subgraph& seen) = 0;
};

using Probes = Registry<Probe>;

// The adjacency lists, and what is seen if that is everything.
inline double bytes_to_explore(double nodes, double edges) {
  return 16 * nodes + 16 * edges;
}

}  // namespace tracebias
