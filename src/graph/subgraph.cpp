#include "graph/subgraph.h"

#include <algorithm>
#include <numeric>

#include "support/interrupt.h"

namespace tracebias {

void Subgraph::attach_all(const Node* nodes, const Node* parents,
                          std::size_t count) {
  const std::size_t before = edges.size();
  original.resize(before + 1 + count);
  edges.resize(before + count);
  std::copy_n(nodes, count, original.data() + before + 1);
  std::copy_n(parents, count, edges.from.data() + before);
  std::iota(edges.to.data() + before, edges.to.data() + before + count,
            edges.nodes);
  edges.nodes += static_cast<Node>(count);
}

void Subgraph::take_all_nodes(Node nodes) {
  original.resize(nodes);
  std::iota(original.begin(), original.end(), 0);
  edges.reset(nodes);
}

void Subgraph::take_edges_among(EdgeView whole) {
  taken_.reset(whole.nodes);
  position_.resize(whole.nodes);
  for_each_index(original.size(), [&](std::size_t i) {
    taken_.add(original[i]);
    position_[original[i]] = static_cast<Node>(i);
  });
  edges.reset(static_cast<Node>(original.size()));
  edges.add_where(whole, [&](std::size_t e) {
    return static_cast<int>(taken_.has(whole.from[e])) &
           static_cast<int>(taken_.has(whole.to[e]));
  });
  for_each_index(edges.size(), [&](std::size_t e) {
    edges.from[e] = position_[edges.from[e]];
    edges.to[e] = position_[edges.to[e]];
  });
}

}  // namespace tracebias
