#include "graph/search.h"

#include <algorithm>
#include <cstring>

#include "random/shuffle.h"
#include "support/interrupt.h"

namespace tracebias {

void Search::start(Node nodes, Node root, Subgraph& tree) {
  reached_.reset(nodes);
  reached_.add(root);
  tree.plant(root);
}

// Lists the edges of the queue's next nodes, from `head` up to the one that it
// returns. Most nodes have few, so a fixed number is copied and the surplus is
// overwritten, which spares a mispredicted branch a node.
std::size_t Search::list_edges(const Adjacency& adjacency,
                               const Buffer<Node>& queue, std::size_t head) {
  constexpr std::size_t kBatch = 2048;
  constexpr std::size_t kWidth = Adjacency::kPadding;
  std::size_t count = 0;
  for (; head < queue.size() && count < kBatch; ++head) {
    adjacency.prefetch_ahead(queue.data(), head, queue.size());
    const Neighbours neighbours = adjacency.of(queue[head]);
    if (ends_.size() < count + neighbours.size() + kWidth) {
      ends_.resize(2 * (count + neighbours.size() + kWidth));
      parents_.resize(ends_.size());
    }
    for (std::size_t i = 0; i < neighbours.size(); i += kWidth) {
      std::memcpy(&ends_[count + i], neighbours.first + i,
                  kWidth * sizeof(Node));
      std::fill_n(&parents_[count + i], kWidth, static_cast<Node>(head));
    }
    count += neighbours.size();
  }
  listed_ = count;
  return head;
}

// Keeps the listed edges e for which keep(end of e) holds, with no branch.
template <class Keep>
void Search::filter_edges(Keep keep) {
  Node* ends = ends_.data();
  Node* parents = parents_.data();
  const std::size_t listed = listed_;
  std::size_t kept = 0;
  for (std::size_t e = 0; e < listed; ++e) {
    const Node end = ends[e];
    ends[kept] = end;
    parents[kept] = parents[e];
    kept += static_cast<std::size_t>(keep(end));
  }
  listed_ = kept;
}

// Throws the coin of each listed edge to a node not yet reached.
void Search::try_edges(Rng& rng) {
  filter_edges([&](Node end) { return !reached_.has(end); });
  if (p_ < 1) filter_edges([&](Node /*end*/) { return rng.chance(p_); });
}

// Puts the listed edges of each parent in random order.
void Search::shuffle_edges(Rng& rng) {
  shuffle_siblings(ends_.data(), listed_, rng, [&](std::size_t e) {
    return parents_[e] == parents_[e - 1];
  });
}

void Search::breadth_first(const Adjacency& adjacency, Node root,
                           std::size_t budget, Rng& rng, Subgraph& tree) {
  start(adjacency.nodes(), root, tree);
  const Buffer<Node>& queue = tree.original;
  Heartbeat heartbeat;
  for (std::size_t head = 0; head < queue.size() && queue.size() < budget;) {
    head = list_edges(adjacency, queue, head);
    heartbeat.beat(listed_);
    try_edges(rng);
    // Of several open edges to one node, the first parent's is followed.
    filter_edges([&](Node end) {
      const bool is_new = !reached_.has(end);
      reached_.add(end);
      return is_new;
    });
    shuffle_edges(rng);
    tree.attach_all(ends_.data(), parents_.data(),
                    std::min(listed_, budget - queue.size()));
  }
}

// An edge's coin is thrown when it is stacked. That changes nothing: if its
// far end is reached meanwhile, the edge is not used either way.
void Search::depth_first(const Adjacency& adjacency, Node root,
                         std::size_t budget, Rng& rng, Subgraph& tree) {
  start(adjacency.nodes(), root, tree);
  stack_.clear();
  Heartbeat heartbeat;
  while (tree.original.size() < budget) {
    list_edges(adjacency, tree.original, tree.original.size() - 1);
    heartbeat.beat(listed_);
    try_edges(rng);
    shuffle_edges(rng);
    for (std::size_t e = 0; e < listed_; ++e) {
      prefetch(&adjacency.start[ends_[e]]);
      stack_.push_back(Try{ends_[e], parents_[e]});
    }
    while (!stack_.empty() && reached_.has(stack_.back().node))
      stack_.pop_back();
    if (stack_.empty()) return;
    reached_.add(stack_.back().node);
    tree.attach(stack_.back().node, stack_.back().parent);
  }
}

}  // namespace tracebias
