#pragma once

#include <numeric>

#include "probes/probe.h"
#include "random/shuffle.h"

namespace tracebias {

// The nodes that the setting `list` names, or else so many random ones.
inline void choose_nodes(const Settings& settings, const char* list,
                         double count, Node nodes, Rng& rng,
                         Buffer<Node>& chosen) {
  chosen.clear();
  if (settings.has(list)) {
    for (const double node : settings.numbers.at(list))
      chosen.push_back(static_cast<Node>(node));
    return;
  }
  chosen.resize(nodes);
  std::iota(chosen.begin(), chosen.end(), 0);
  if (count >= nodes) return;
  for_each_index(static_cast<std::size_t>(count),
                 [&](std::size_t i) { draw_next(chosen, i, rng); });
  chosen.resize(static_cast<std::size_t>(count));
}

// Where a search begins: a named node, a random one, or the hub, with ties
// between hubs broken at random.
class Start {
 public:
  explicit Start(const Settings& settings)
      : named_(static_cast<Node>(settings.number_or("from", -1))),
        at_hub_(settings.word("start") == "hub") {}

  StartAt place() const {
    if (named_ >= 0) return named_ == 0 ? StartAt::kFirst : StartAt::kNamed;
    return at_hub_ ? StartAt::kHub : StartAt::kRandom;
  }

  Node choose(Graph& graph, Rng& rng) const {
    if (named_ >= 0) return named_;
    if (!at_hub_) return static_cast<Node>(rng.below(graph.nodes()));
    const Buffer<Node>& degrees = graph.exits();
    Node hub = 0;
    Node highest = -1;
    std::size_t ties = 0;
    for_each_index(degrees.size(), [&](std::size_t node) {
      if (degrees[node] < highest) return;
      ties = degrees[node] > highest ? 1 : ties + 1;
      highest = degrees[node];
      if (rng.below(ties) == 0) hub = static_cast<Node>(node);
    });
    return hub;
  }

 private:
  Node named_;
  bool at_hub_;
};

}  // namespace tracebias
