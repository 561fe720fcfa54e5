#pragma once

#include <vector>

#include "fit/power_law.h"

namespace tracebias {

// The occupied logarithmic bins, eight to a decade, of whole degrees.
struct LogBins {
  std::vector<double> centre;  // the geometric mean of its first and last
  std::vector<double> width;
  std::vector<double> count;
};

LogBins log_bins(const Counts& counts, double k_min, double k_max);

// A line through the bins on logarithmic axes, weighted by their counts. Main
// thread only.
PowerLaw fit_slope(const Tails& tails, double k_min);

}  // namespace tracebias
