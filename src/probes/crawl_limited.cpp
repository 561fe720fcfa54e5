#include "probes/crawl_limited.h"

#include <algorithm>

#include "random/shuffle.h"

namespace tracebias {

// Returns how many of them to follow.
std::size_t LimitedCrawl::list_choices(Neighbours neighbours, Rng& rng) {
  const std::size_t most = std::min(limit_, neighbours.size());
  std::size_t count = is_fire_ ? 0 : most;
  while (count < most && rng.chance(burn_)) ++count;
  if (count == 0) return 0;
  choices_.clear();
  for (const Node node : neighbours) {
    if (!is_fire_ || !visited_.has(node)) choices_.push_back(node);
  }
  return std::min(count, choices_.size());
}

void LimitedCrawl::run(const Adjacency& adjacency, Node root,
                       std::size_t budget, Rng& rng, Subgraph& seen) {
  Buffer<Node>& queue = seen.original;
  const auto visit = [&](Node node) {
    if (!visited_.has(node)) queue.push_back(node);
    visited_.add(node);
  };
  visited_.reset(adjacency.nodes());
  queue.clear();
  visit(root);
  Heartbeat heartbeat;
  for (std::size_t head = 0; queue.size() < budget; ++head) {
    for (; head == queue.size(); heartbeat.beat()) {
      if (!is_fire_) return;
      visit(static_cast<Node>(rng.below(adjacency.nodes())));
    }
    adjacency.prefetch_ahead(queue.data(), head, queue.size());
    const Neighbours neighbours = adjacency.of(queue[head]);
    heartbeat.beat(1 + neighbours.size());
    const std::size_t count = list_choices(neighbours, rng);
    for (std::size_t i = 0; i < count && queue.size() < budget; ++i)
      visit(draw_next(choices_, i, rng));
  }
}

}  // namespace tracebias
