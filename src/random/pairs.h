#pragma once

// Picks each pair of nodes independently by jumping over those not picked
// (Batagelj and Brandes 2005), so cost follows the number picked.

#include <cstdint>
#include <vector>

#include "random/rng.h"
#include "support/interrupt.h"

namespace tracebias {

// The nodes first, first + 1, ..., end - 1.
struct Block {
  std::int64_t first;
  std::int64_t end;

  std::int64_t size() const { return end - first; }
};

inline double count_pairs(Block rows, Block columns) {
  const auto size = static_cast<double>(rows.size());
  return rows.first == columns.first
             ? size * (size - 1) / 2
             : size * static_cast<double>(columns.size());
}

// Calls visit(row, column) for each picked pair. The blocks are either
// disjoint or the same, and then column < row.
template <class Visit>
void pick_pairs(Block rows, Block columns, double p, Rng& rng, Visit visit) {
  if (p <= 0 || columns.size() <= 0) return;
  const bool same = rows.first == columns.first;
  const std::int64_t width = columns.size();
  const Gaps gaps(p);
  Heartbeat heartbeat;
  std::int64_t row = 0;
  std::int64_t column = -1;
  while (true) {
    column += 1 + gaps.next(rng);
    if (same) {
      while (column >= row && row < width) column -= row++;
    } else {
      row += column / width;
      column %= width;
    }
    if (row >= rows.size()) return;
    visit(rows.first + row, columns.first + column);
    heartbeat.beat();
  }
}

}  // namespace tracebias
