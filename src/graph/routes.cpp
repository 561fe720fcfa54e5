#include "graph/routes.h"

#include <algorithm>
#include <numeric>

#include "random/shuffle.h"

namespace tracebias {

// Finds the parent of each of the source's stops at this level.
void Routes::grow(const SharedSearch::Level& level, std::uint32_t depth,
                  SourceMask source) {
  own_stops_.resize(level.stops.size());
  std::size_t count = 0;
  for_each_index(level.stops.size(), [&](std::size_t stop) {
    own_stops_[count] = static_cast<std::uint32_t>(stop);
    count += static_cast<std::size_t>((level.stops[stop].mask & source) != 0);
  });
  newest_.resize(count);
  for_each_index(count, [&](std::size_t i) {
    if (i + 8 < count && depth > 0)
      prefetch(&level.links[level.stops[own_stops_[i + 8]].first_link]);
    const std::uint32_t stop = own_stops_[i];
    // The parent's place is in the high half, so the least comes first.
    std::uint64_t best = depth == 0 ? 0 : UINT64_MAX;
    const std::uint32_t end = level.end_of_links(stop);
    for (std::uint32_t link = level.stops[stop].first_link; link < end;
         ++link) {
      const SharedSearch::Link& option = level.links[link];
      const std::uint64_t if_foreign =
          -static_cast<std::uint64_t>((option.mask & source) == 0);
      best = std::min(
          best, std::uint64_t{place_[option.parent]} << 32 | link | if_foreign);
    }
    newest_[i] = {{depth, stop, static_cast<std::uint32_t>(best)},
                  static_cast<std::uint32_t>(best >> 32),
                  (level.stops[stop].as_target & source) != 0};
  });
}

// Adds the newest branches by parent, with siblings shuffled as they come.
void Routes::put_in_order(std::size_t first_parent, Rng& rng) {
  const std::size_t first = tree_.size();
  refill(cursor_, first - first_parent + 2, 0);
  for (const Branch& branch : newest_)
    ++cursor_[branch.parent - first_parent + 1];
  std::partial_sum(cursor_.begin(), cursor_.end(), cursor_.begin());
  tree_.resize(first + newest_.size());
  for (const Branch& branch : newest_)
    tree_[first + cursor_[branch.parent - first_parent]++] = branch;
  Branch* added = tree_.data() + first;
  shuffle_siblings(added, newest_.size(), rng, [&](std::size_t i) {
    return added[i].parent == added[i - 1].parent;
  });
}

Buffer<Routes::Step> Routes::choose(const SharedSearch& search, int bit,
                                    Rng& rng) {
  tree_.clear();
  std::size_t first_parent = 0;
  for (std::uint32_t depth = 0; depth < search.levels().size(); ++depth) {
    const SharedSearch::Level& level = search.levels()[depth];
    const std::size_t first = tree_.size();
    grow(level, depth, SourceMask{1} << bit);
    put_in_order(first_parent, rng);
    place_.resize(level.stops.size(), 0);
    for (std::size_t i = first; i < tree_.size(); ++i)
      place_[tree_[i].step.stop] = static_cast<std::uint32_t>(i);
    first_parent = first;
  }
  Buffer<Step> steps;
  for (std::size_t i = tree_.size(); i-- > 1;) {
    if (!tree_[i].is_used) continue;
    tree_[tree_[i].parent].is_used = true;
    steps.push_back(tree_[i].step);
  }
  return steps;
}

}  // namespace tracebias
