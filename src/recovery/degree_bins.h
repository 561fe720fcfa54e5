#pragma once

#include <vector>

#include "support/counts.h"

namespace tracebias {

// Bin 0 is the degree 0. Bins are single degrees at first, and then grow by a
// ratio.
class DegreeBins {
 public:
  struct Spacing {
    double last_single;
    double growth;
  };
  static constexpr Spacing kCoarse{12, 1.2};
  static constexpr Spacing kFine{100, 1.05};

  // Where the degrees `expected` crowd together, as in a lattice or a dense
  // random graph, the bins are narrower.
  DegreeBins(double highest, Spacing spacing, const Counts& expected = {});

  const Numbers& starts() const { return first_; }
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
  double last_single_;
  Numbers first_;  // and the end of the last
};

}  // namespace tracebias
