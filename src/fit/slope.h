#pragma once

#include <vector>

#include "fit/power_law.h"

namespace tracebias {

// The occupied logarithmic bins, eight to a decade, of whole degrees.
struct LogBins {
  std::vector<double> first;
  std::vector<double> last;
  std::vector<double> count;

  double centre(std::size_t i) const { return std::sqrt(first[i] * last[i]); }
  double density(std::size_t i) const {
    return count[i] / (last[i] - first[i] + 1);
  }
};

LogBins log_bins(const Counts& counts, double k_min, double k_max);

// A line through the bins on logarithmic axes, weighted by their counts.
PowerLaw fit_slope(const Tails& tails, double k_min);

}  // namespace tracebias
