#include "graph/shared_search.h"

#include <algorithm>

#include "support/parallel.h"

namespace tracebias {
namespace {

// Small worlds are shallower. In lattices, each source needs levels of its own.
constexpr std::size_t kMostLevels = 40;
// Nodes in a thread's piece of work: enough to be worth starting the thread.
constexpr std::size_t kPiece = 1 << 13;
// A push is on one thread and writes at random, so it pays only for few edges.
constexpr std::size_t kPullAdvantage = 16;

// The results of work(first, last, result) on pieces of [0, size), in order.
template <class Result, class Work>
std::vector<Result> in_pieces(std::size_t size, int threads, Work work) {
  std::vector<Result> results((size + kPiece - 1) / kPiece);
  parallel_for(results.size(), threads, [&](std::size_t piece, int /*thread*/) {
    Result result;
    work(piece * kPiece, std::min(size, (piece + 1) * kPiece), result);
    results[piece] = std::move(result);
  });
  return results;
}

}  // namespace

void SharedSearch::push(const Adjacency& adjacency, std::size_t level) {
  const Plane& before = planes_[(level + 2) % 3];
  Buffer<Node> next;
  in_frontier_.reset(adjacency.nodes());
  for_each_index(frontier_.size(), [&](std::size_t i) {
    for (const Node node : adjacency.of(frontier_[i])) {
      const SourceMask fresh = before[frontier_[i]] & ~reached(node);
      if (fresh == 0) continue;
      planes_[level % 3][node] |= fresh;
      if (!in_frontier_.has(node)) next.push_back(node);
      in_frontier_.add(node);
    }
  });
  frontier_.swap(next);
}

void SharedSearch::pull(const Adjacency& adjacency, std::size_t level,
                        int threads) {
  const SourceMask* before = planes_[(level + 2) % 3].data();
  const auto gather = [&](std::size_t first, std::size_t last,
                          Buffer<Node>& found) {
    for (auto node = static_cast<Node>(first); node < static_cast<Node>(last);
         ++node) {
      const SourceMask lacking = all_ & ~reached(node);
      if (lacking == 0) continue;
      SourceMask near = 0;
      for (const Node other : adjacency.of(node)) near |= before[other];
      planes_[level % 3][node] |= near & lacking;
      if ((near & lacking) != 0) found.push_back(node);
    }
  };
  frontier_.clear();
  for (const auto& found :
       in_pieces<Buffer<Node>>(adjacency.nodes(), threads, gather))
    frontier_.insert(frontier_.end(), found.begin(), found.end());
}

// Gives the stops of a level their links, and the level before their parents.
void SharedSearch::link(const Adjacency& adjacency, std::size_t level,
                        int threads) {
  const SourceMask* before = planes_[(level + 2) % 3].data();
  Buffer<Stop>& stops = levels_[level].stops;
  // Until the pieces are joined, a parent is a node.
  const auto find = [&](std::size_t first, std::size_t last,
                        Buffer<Link>& links) {
    for (std::size_t i = first; i < last; ++i) {
      if (i + 16 < last) {
        prefetch(&adjacency.start[stops[i + 16].node]);
        prefetch(adjacency.of(stops[i + 8].node).first);
      }
      const Neighbours neighbours = adjacency.of(stops[i].node);
      const SourceMask wanted = stops[i].mask;
      stops[i].first_link = static_cast<std::uint32_t>(links.size());
      std::size_t kept = links.size();
      links.resize(kept + neighbours.size());
      for (const Node other : neighbours) {
        links[kept] = {wanted & before[other],
                       static_cast<std::uint32_t>(other)};
        kept += static_cast<std::size_t>(links[kept].mask != 0);
      }
      links.resize(kept);
    }
  };
  const auto pieces = in_pieces<Buffer<Link>>(stops.size(), threads, find);

  Buffer<Link>& links = levels_[level].links;
  for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
    for (std::size_t i = piece * kPiece;
         i < std::min(stops.size(), (piece + 1) * kPiece); ++i)
      stops[i].first_link += static_cast<std::uint32_t>(links.size());
    links.insert(links.end(), pieces[piece].begin(), pieces[piece].end());
  }
  Buffer<Stop>& parents = levels_[level - 1].stops;
  for (std::size_t i = 0; i < parents.size(); ++i)
    stop_of_[parents[i].node] = static_cast<int>(i);
  for_each_index(links.size(), [&](std::size_t i) {
    if (i + 16 < links.size()) prefetch(&stop_of_[links[i + 16].parent]);
    const auto node = static_cast<Node>(links[i].parent);
    if (stop_of_[node] < 0) {
      stop_of_[node] = static_cast<int>(parents.size());
      parents.push_back({0, 0, node, 0});
    }
    links[i].parent = stop_of_[node];
    parents[links[i].parent].mask |= links[i].mask;
  });
  for (const Stop& parent : parents) stop_of_[parent.node] = -1;
}

bool SharedSearch::run(const Adjacency& adjacency, const Node* sources,
                       int count, const Buffer<Node>& targets, int threads) {
  for (Plane& plane : planes_) refill(plane, adjacency.nodes(), 0);
  all_ = ~SourceMask{0} >> (kBlockSize - count);
  frontier_.assign(sources, sources + count);
  for (int bit = 0; bit < count; ++bit)
    planes_[0][sources[bit]] |= SourceMask{1} << bit;

  Buffer<SourceMask> lacking(targets.size(), all_);
  levels_.clear();
  for (std::size_t level = 0; !frontier_.empty(); ++level) {
    if (level == kMostLevels) return false;
    Buffer<Stop>& stops = levels_.emplace_back().stops;
    SourceMask unfinished = 0;
    for_each_index(targets.size(), [&](std::size_t i) {
      const SourceMask arrived = lacking[i] & reached(targets[i]);
      if (arrived != 0) stops.push_back({arrived, arrived, targets[i], 0});
      unfinished |= lacking[i] ^= arrived;
    });
    if (unfinished == 0) break;
    std::size_t edges = 0;
    for (const Node node : frontier_) edges += adjacency.of(node).size();
    if (edges * kPullAdvantage < adjacency.start.back()) {
      push(adjacency, level + 1);
    } else {
      pull(adjacency, level + 1, threads);
    }
  }
  refill(stop_of_, adjacency.nodes(), -1);
  for (std::size_t level = levels_.size() - 1; level > 0; --level)
    link(adjacency, level, threads);
  return true;
}

}  // namespace tracebias
