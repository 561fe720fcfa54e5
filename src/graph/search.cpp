#include "graph/search.h"

#include <algorithm>

#include "support/interrupt.h"

namespace tracebias {

void Search::start(Node nodes, Node root, Subgraph& tree) {
  reached_.reset(nodes);
  reached_.add(root);
  tree.plant(root);
}

// Leaves in followed_, shuffled, the unreached neighbours whose edge is open.
inline void Search::follow_edges(Neighbours neighbours, Rng& rng) {
  if (followed_.size() < neighbours.size()) followed_.resize(neighbours.size());
  Node* followed = followed_.data();
  std::size_t count = 0;
  for (const Node node : neighbours) {
    followed[count] = node;
    count += static_cast<std::size_t>(!reached_.has(node));
  }
  if (p_ < 1) {
    const std::size_t tries = count;
    count = 0;
    for (std::size_t i = 0; i < tries; ++i) {
      followed[count] = followed[i];
      count += static_cast<std::size_t>(rng.chance(p_));
    }
  }
  rng.shuffle(followed, count);
  followed_count_ = count;
}

void Search::breadth_first(const Adjacency& adjacency, Node root,
                           std::size_t budget, Rng& rng, Subgraph& tree) {
  start(adjacency.nodes(), root, tree);
  const Buffer<Node>& queue = tree.original;
  Heartbeat heartbeat;
  for (std::size_t head = 0; head < queue.size() && queue.size() < budget;
       ++head) {
    adjacency.prefetch_ahead(queue.data(), head, queue.size());
    const Neighbours neighbours = adjacency.of(queue[head]);
    follow_edges(neighbours, rng);
    const std::size_t count = std::min(followed_count_, budget - queue.size());
    for (std::size_t i = 0; i < count; ++i) {
      reached_.add(followed_[i]);
      tree.attach(followed_[i], head);
    }
    heartbeat.beat(neighbours.size());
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
    const Neighbours neighbours = adjacency.of(tree.original.back());
    follow_edges(neighbours, rng);
    for (std::size_t i = 0; i < followed_count_; ++i) {
      prefetch(&adjacency.start[followed_[i]]);
      stack_.push_back(Try{followed_[i], tree.edges.nodes - 1});
    }
    while (!stack_.empty() && reached_.has(stack_.back().node))
      stack_.pop_back();
    if (stack_.empty()) return;
    reached_.add(stack_.back().node);
    tree.attach(stack_.back().node, stack_.back().parent);
    heartbeat.beat(neighbours.size());
  }
}

}  // namespace tracebias
