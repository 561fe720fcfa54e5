#include "graph/sightings.h"

#include <algorithm>

#include "support/error.h"

namespace tracebias {
namespace {

void sort_column(Buffer<SourceSet>& column) {
  Heartbeat heartbeat;
  const auto is_before = [&](const SourceSet& a, const SourceSet& b) {
    heartbeat.beat();
    return pair_key(a.item, a.block) < pair_key(b.item, b.block);
  };
  if (!std::is_sorted(column.begin(), column.end(), is_before))
    std::sort(column.begin(), column.end(), is_before);
}

}  // namespace

void Sightings::add(Node from, Node to, int block, SourceMask mask) {
  // R keeps four integers for each set of sources in one matrix.
  constexpr std::size_t kMostSets = 400'000'000;
  if (edges_.size() + later_blocks_.size() >= kMostSets)
    throw tracebias_error(
        "These sources saw too many edges. See ?tracebias_limits.");
  if (!edges_.directed && to < from) std::swap(from, to);
  const auto [entry, is_new] = number_of_edge_.try_emplace(
      pair_key(from, to), static_cast<int>(edges_.size()));
  if (is_new) {
    edges_.add(from, to);
    first_block_.push_back(0);
  }
  const int edge = entry->second;
  (block == 0 ? first_block_[edge] : later_blocks_[pair_key(edge, block)]) |=
      mask;
}

SeenBy Sightings::finish(int sources, EdgeList& edges) const {
  SeenBy seen_by{sources, {}, {}};
  seen_by.edges.reserve(edges_.size() + later_blocks_.size());
  Buffer<int> item(edges_.size());  // a loop's node, or an edge's new number
  const auto is_loop = [&](std::size_t e) {
    return edges_.from[e] == edges_.to[e];
  };
  const auto add_set = [&](std::size_t e, int block, SourceMask mask) {
    (is_loop(e) ? seen_by.nodes : seen_by.edges)
        .push_back({item[e], block, mask});
  };
  for_each_index(edges_.size(), [&](std::size_t e) {
    item[e] = is_loop(e) ? edges_.from[e] : static_cast<int>(edges.size());
    if (!is_loop(e)) edges.add(edges_.from[e], edges_.to[e]);
    if (first_block_[e] != 0) add_set(e, 0, first_block_[e]);
  });
  for (const auto& [key, mask] : later_blocks_)
    add_set(key >> 32, static_cast<int>(key & UINT32_MAX), mask);
  sort_column(seen_by.edges);
  sort_column(seen_by.nodes);
  return seen_by;
}

}  // namespace tracebias
