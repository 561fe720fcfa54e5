#pragma once

#include <cstdint>
#include <optional>

#include "graph/graph.h"
#include "probes/observation.h"
#include "probes/response.h"
#include "random/rng.h"
#include "support/registry.h"
#include "support/settings.h"

namespace tracebias {

enum class StartAt : std::uint8_t { kHub, kRandom, kFirst, kNamed };

// One search that follows each edge with probability p, as far as it can.
struct TreeSearch {
  double p;
  StartAt start;
  bool is_breadth_first;
};

// Each thread has its own instance, so members may serve as scratch space.
// A result must not depend on what that instance explored before.
class Probe {
 public:
  virtual ~Probe() = default;

  // Replaces `seen` with what the probe sees of `graph`.
  void observe(Graph& graph, Rng& rng, Observation& seen, int threads = 1) {
    threads_ = threads;
    seen.edges.directed = graph.edges().directed;
    seen.records = {};
    seen.shortfall.clear();
    explore(graph, rng, seen);
  }

  // For a probe whose effect on a node does not depend on the network.
  // `drawn` is the share of nodes that had its first role in this very sample,
  // if that is known; it replaces the expected share.
  virtual std::optional<Response> response(
      std::optional<double> /*drawn*/) const {
    return {};
  }
  // For a crawl that learns the whole degree of each node that it visits.
  virtual std::optional<VisitLaw> visit_law() const { return {}; }
  // For a probe that sees such a search's tree, and nothing else.
  virtual std::optional<TreeSearch> tree_search() const { return {}; }

 protected:
  int threads() const { return threads_; }

 private:
  virtual void explore(Graph& graph, Rng& rng, Observation& seen) = 0;

  int threads_ = 1;
};

using Probes = Registry<Probe>;

// The adjacency lists, and what is seen if that is everything.
inline double bytes_to_explore(double nodes, double edges) {
  return 16 * nodes + 16 * edges;
}

}  // namespace tracebias
