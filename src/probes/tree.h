#pragma once

#include "graph/search.h"
#include "probes/probe.h"
#include "probes/start.h"

namespace tracebias {

// The paper's tree exploration, in O(nodes + edges).
class TreeProbe : public Probe {
 public:
  explicit TreeProbe(const Settings& settings)
      : p_(settings.number("p")),
        depth_first_(settings.word("order") == "depth"),
        start_(settings),
        search_(p_) {}

  void explore(Graph& graph, Rng& rng, Observation& seen) override;
  std::optional<TreeSearch> tree_search() const override {
    return TreeSearch{p_, start_.place(), !depth_first_};
  }

 private:
  void sweep_grown_tree(EdgeView edges, Node root, Rng& rng, Observation& seen);

  double p_;
  bool depth_first_;
  Start start_;
  Search search_;
  NodeSet reached_;
  Buffer<Node> position_;
};

}  // namespace tracebias
