#pragma once

#include "graph/edge_set.h"
#include "probes/probe.h"

namespace tracebias {

// Baits are tested against all other nodes, with missed and false interactions
// (Han and others 2005). All nodes are known. O(nodes + edges).
class ScreenProbe : public Probe {
 public:
  explicit ScreenProbe(const Settings& settings)
      : settings_(settings),
        sensitivity_(settings.number("sensitivity")),
        false_rate_(settings.number("false_rate")) {}

  void explore(Graph& graph, Rng& rng, Observation& seen) override;
  // The roles are baits and preys.
  std::optional<Response> response(std::optional<double> drawn) const override;

 private:
  void add_false_edges(EdgeView truth, Rng& rng, Observation& seen);

  const Settings& settings_;
  double sensitivity_;
  double false_rate_;
  Buffer<Node> baits_;
  NodeSet is_bait_;
  EdgeSet taken_;
};

}  // namespace tracebias
