#include "fit/slope.h"

#include <algorithm>
#include <cmath>

#include "numeric/linear_algebra.h"

namespace tracebias {

LogBins log_bins(const Counts& counts, double k_min, double k_max) {
  const double ratio = std::pow(10, 1.0 / 8);
  const Counts inside = counts.between(k_min, k_max);
  LogBins bins;
  double first = k_min;
  for (std::size_t i = 0; i < inside.size();) {
    const double last =
        std::min(k_max, std::max(first, std::round(first * ratio) - 1));
    double count = 0;
    for (; i < inside.size() && inside.degree[i] <= last; ++i)
      count += inside.count[i];
    if (count > 0) {
      bins.first.push_back(first);
      bins.last.push_back(last);
      bins.count.push_back(count);
    }
    first = last + 1;
  }
  return bins;
}

PowerLaw fit_slope(const Tails& tails, double k_min) {
  const LogBins bins = log_bins(tails.counts(), k_min, tails.k_max());
  if (bins.count.size() < 2) return {kNaN, k_min, tails.k_max()};
  std::vector<double> x;
  std::vector<double> y;
  for (std::size_t i = 0; i < bins.count.size(); ++i) {
    x.push_back(std::log(bins.centre(i)));
    y.push_back(std::log(bins.density(i)));
  }
  return {-weighted_slope(x, y, bins.count), k_min, tails.k_max()};
}

}  // namespace tracebias
