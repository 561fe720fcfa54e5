#include "graph/sightings.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "support/error.h"

namespace tracebias {
namespace {

constexpr std::size_t kAhead = 16;

// Calls visit(first, last) on the rows of each edge, and not on lone nodes.
template <class Visit>
void for_each_edge(Buffer<Sighting>& rows, Visit visit) {
  Heartbeat heartbeat;
  const auto is_before = [&](const Sighting& a, const Sighting& b) {
    heartbeat.beat();
    return std::tie(a.from, a.to) < std::tie(b.from, b.to);
  };
  // With one block, each edge has one row.
  if (std::any_of(rows.begin(), rows.end(),
                  [](const Sighting& row) { return row.block > 0; }))
    std::sort(rows.begin(), rows.end(), is_before);
  for (auto first = rows.begin(), last = first; first != rows.end();
       first = last) {
    while (last != rows.end() && last->from == first->from &&
           last->to == first->to)
      ++last;
    if (first->from != first->to) visit(first, last);
    heartbeat.beat();
  }
}

std::vector<double> count_node_incidence(const Buffer<Sighting>& rows,
                                         Node nodes, int sources) {
  Sightings ends;
  for_each_index(rows.size(), [&](std::size_t i) {
    for (const Node end : {rows[i].from, rows[i].to})
      ends.add({end, end, rows[i].block, rows[i].mask});
  });
  Buffer<int> times;
  refill(times, nodes, 0);
  for (const Sighting& end : ends.rows())
    times[end.from] += __builtin_popcountll(end.mask);
  std::vector<double> counts(sources, 0.0);
  for (const int seen : times) {
    if (seen > 0) ++counts[seen - 1];
  }
  return counts;
}

}  // namespace

Sighting Sightings::oriented(Sighting seen) const {
  if (!directed_ && seen.to < seen.from) std::swap(seen.from, seen.to);
  return seen;
}

std::size_t Sightings::home(const Sighting& seen) const {
  constexpr std::uint64_t kOdd = 0x9e3779b97f4a7c15U;
  std::uint64_t hash = 0;
  for (const int part : {seen.from, seen.to, seen.block})
    hash = (hash + part) * kOdd;
  return hash >> 32 & (slots_.size() - 1);
}

void Sightings::make_room(std::size_t more) {
  std::size_t size = slots_.size();
  while (size < 2 * (rows_.size() + more)) size *= 2;
  // R keeps five integers a row in one matrix.
  if (5 * static_cast<double>(rows_.size() + more) > kMaxSize)
    throw tracebias_error(
        "These sources saw too many edges. See ?tracebias_limits.");
  if (size == slots_.size()) return;
  refill(slots_, size, -1);
  for_each_index(rows_.size(), [&](std::size_t row) {
    if (row + kAhead < rows_.size())
      prefetch(&slots_[home(rows_[row + kAhead])]);
    std::size_t at = home(rows_[row]);
    while (slots_[at] >= 0) at = (at + 1) & (size - 1);
    slots_[at] = static_cast<int>(row);
  });
}

void Sightings::add(Sighting seen) {
  if (2 * rows_.size() >= slots_.size() - 1) make_room(1);
  seen = oriented(seen);
  std::size_t at = home(seen);
  for (; slots_[at] >= 0; at = (at + 1) & (slots_.size() - 1)) {
    Sighting& row = rows_[slots_[at]];
    if (row.from != seen.from || row.to != seen.to || row.block != seen.block)
      continue;
    row.mask |= seen.mask;
    return;
  }
  slots_[at] = static_cast<int>(rows_.size());
  rows_.push_back(seen);
}

void Sightings::add_all(const Buffer<Sighting>& seen) {
  make_room(seen.size());
  for_each_index(seen.size(), [&](std::size_t i) {
    if (i + 2 * kAhead < seen.size()) {
      prefetch(&slots_[home(oriented(seen[i + 2 * kAhead]))]);
      prefetch(rows_.data() +
               std::max(0, slots_[home(oriented(seen[i + kAhead]))]));
    }
    add(seen[i]);
  });
}

Incidence count_incidence(Buffer<Sighting> rows, Node nodes, int sources) {
  const std::vector<double> zeros(sources, 0.0);
  Incidence incidence{zeros, count_node_incidence(rows, nodes, sources), zeros,
                      zeros};
  for_each_edge(rows, [&](auto first, auto last) {
    int times = 0;
    int witness = 0;
    for (; first != last; ++first) {
      first->for_each_source([&](int source) {
        ++times;
        ++incidence.edges_of_source[witness = source];
      });
    }
    ++incidence.edges[times - 1];
    if (times == 1) ++incidence.edges_of_source_alone[witness];
  });
  return incidence;
}

std::vector<Counts> degrees_by_sources(Buffer<Sighting> rows, Node nodes,
                                       const std::vector<int>& rank,
                                       const std::vector<int>& sizes) {
  std::vector<Buffer<Node>> new_ends(rank.size());
  for_each_edge(rows, [&](auto first, auto last) {
    int earliest = static_cast<int>(rank.size()) - 1;
    for (auto row = first; row != last; ++row)
      row->for_each_source(
          [&](int source) { earliest = std::min(earliest, rank[source]); });
    new_ends[earliest].push_back(first->from);
    new_ends[earliest].push_back(first->to);
  });
  Buffer<Node> degrees;
  refill(degrees, nodes, 0);
  std::vector<Counts> counts;
  int used = 0;
  for (const int size : sizes) {
    for (; used < size; ++used) {
      for (const Node end : new_ends[used]) ++degrees[end];
    }
    Tally tally;
    for_each_index(degrees.size(), [&](std::size_t node) {
      if (degrees[node] > 0) tally.add(degrees[node], 1);
    });
    counts.push_back(tally.counts());
    check_interrupt();
  }
  return counts;
}

}  // namespace tracebias
