#include "recovery/degree_bins.h"

#include <algorithm>
#include <cmath>

namespace tracebias {

DegreeBins::DegreeBins(double highest, Spacing spacing, const Counts& expected)
    : last_single_(spacing.last_single), first_{0} {
  constexpr double kMostInBin = 0.05;  // as a share of the nodes
  const double most = kMostInBin * expected.total();
  std::size_t next = 0;  // the first of `expected` that is in no bin yet
  while (first_.back() <= highest) {
    const double k = first_.back();
    double end = k <= last_single_
                     ? k + 1
                     : std::min(highest + 1, std::round(k * spacing.growth));
    for (double held = 0; next < expected.size() && expected.degree[next] < end;
         ++next) {
      held += expected.count[next];
      if (held <= most) continue;
      end = std::max(k + 1, std::floor(expected.degree[next]));
      if (expected.degree[next] >= end) break;
    }
    first_.push_back(end);
  }
}

double DegreeBins::centre(std::size_t bin) const {
  return std::sqrt(first(bin) * last(bin));
}

std::size_t DegreeBins::of(double degree) const {
  if (degree <= last_single_)
    return std::min(static_cast<std::size_t>(degree), size() - 1);
  return std::upper_bound(first_.begin(), first_.end() - 1, degree) -
         first_.begin() - 1;
}

Numbers DegreeBins::gather(const Counts& counts) const {
  Numbers binned(size(), 0.0);
  for (std::size_t i = 0; i < counts.size(); ++i)
    binned[of(counts.degree[i])] += counts.count[i];
  return binned;
}

Counts DegreeBins::spread(const Numbers& counts) const {
  constexpr double kMostLumps = 40;
  constexpr double kSteepest = 20;
  constexpr double kNothing = 1e-300;
  Counts spread;
  for (std::size_t bin = 1; bin < size(); ++bin) {
    const std::size_t low = std::max<std::size_t>(1, bin - 1);
    const std::size_t high = std::min(bin + 1, size() - 1);
    const double slope =
        width(bin) == 1 ? 0
                        : std::log((counts[high] / width(high) + kNothing) /
                                   (counts[low] / width(low) + kNothing)) /
                              std::log(centre(high) / centre(low));
    const std::size_t begin = spread.size();
    const double step = std::ceil(width(bin) / kMostLumps);
    double sum = 0;
    for (auto lump = 0; lump * step < width(bin); ++lump) {
      const double k = first(bin) + lump * step;
      const double degrees = std::min(step, last(bin) + 1 - k);
      spread.append(
          k + std::floor(degrees / 2),
          degrees * std::pow(k / first(bin),
                             std::clamp(slope, -kSteepest, kSteepest)));
      sum += spread.count.back();
    }
    for (std::size_t i = begin; i < spread.size(); ++i)
      spread.count[i] *= counts[bin] / sum;
  }
  return spread;
}

}  // namespace tracebias
