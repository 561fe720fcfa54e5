#include "fit/slope.h"

#include <algorithm>
#include <cmath>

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
  Numbers x;
  for (std::size_t i = 0; i < bins.count.size(); ++i)
    x.push_back(std::log(bins.centre(i)));
  const double centre = dot(x, bins.count) / total(bins.count);
  double products = 0;
  double squares = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    products += bins.count[i] * (x[i] - centre) * std::log(bins.density(i));
    squares += bins.count[i] * square(x[i] - centre);
  }
  return {-products / squares, k_min, tails.k_max()};
}

}  // namespace tracebias
