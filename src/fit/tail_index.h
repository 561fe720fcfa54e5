#pragma once

// Estimators of the extreme-value index xi = 1 / (gamma - 1) from the largest
// degrees. They are made for continuous data, so each degree is spread evenly
// over its unit interval, as adding uniform noise would do on average.

#include <cstdint>
#include <vector>

#include "support/counts.h"

namespace tracebias {

enum class TailMethod : std::uint8_t { kHill, kMoments, kKernel };

// Narrow ranges of log degree, from the highest down.
struct Cells {
  std::vector<double> top;
  std::vector<double> bottom;
  std::vector<double> count;
};

Cells spread_into_cells(const Counts& counts);

struct TailIndex {
  double xi;
  // A second estimator's difference from the first. It has mean 0 without
  // bias, and its mean square falls and rises as the error of xi does.
  double contrast;
};

// For each tail size in `sizes`, which must rise. `count` replaces the cells'
// own, so that a bootstrap can share them.
std::vector<TailIndex> tail_indices(TailMethod method, const Cells& cells,
                                    const std::vector<double>& count,
                                    const std::vector<double>& sizes);

}  // namespace tracebias
