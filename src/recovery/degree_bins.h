#pragma once

#include <vector>

#include "support/counts.h"

namespace tracebias {

// Bin 0 is the degree 0. Bins are single degrees up to 12, and then each is 20%
// wider than the last.
class DegreeBins {
 public:
  static constexpr double kLastSingle = 12;

  explicit DegreeBins(double highest);

  std::size_t size() const { return first_.size() - 1; }
  double first(std::size_t bin) const { return first_[bin]; }
  double last(std::size_t bin) const { return first_[bin + 1] - 1; }
  double width(std::size_t bin) const { return first_[bin + 1] - first_[bin]; }
  double centre(std::size_t bin) const;
  // Degrees past the last bin count as in it.
  std::size_t of(double degree) const;
  Numbers gather(const Counts& counts) const;

  // Spreads each bin's count over its degrees, along the slope that its
  // neighbours give. Large degrees are lumped, about 0.5% apart.
  Counts spread(const Numbers& counts) const;

 private:
  Numbers first_;  // and the end of the last
};

}  // namespace tracebias
