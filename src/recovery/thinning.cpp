#include "recovery/thinning.h"

#include <algorithm>
#include <cmath>

#include "numeric/special.h"

namespace tracebias {
namespace {

// Adds `weight` times the binomial's chance of each bin, walking out from its
// mode, or as a normal distribution where it is wide.
void add_binomial(const DegreeBins& bins, double trials, double p,
                  double weight, Numbers& chances) {
  constexpr double kNegligible = 1e-10;
  constexpr double kWidestExact = 12;
  const double mean = trials * p;
  const double spread = std::sqrt(mean * (1 - p));
  if (p == 1 || spread > kWidestExact) {
    const auto below = [&](double k) {
      return std::erfc((mean - k + 0.5) / (spread + 1e-9) / std::sqrt(2)) / 2;
    };
    for (std::size_t bin = bins.of(std::max(0.0, mean - 7 * spread));
         bin <= bins.of(mean + 7 * spread); ++bin)
      chances[bin] +=
          weight * (below(bins.last(bin) + 1) - below(bins.first(bin)));
    return;
  }
  const double mode = std::min(trials, std::floor(mean + p));
  const double peak = std::exp(log_choose(trials, mode) + mode * std::log(p) +
                               (trials - mode) * std::log1p(-p));
  const double odds = p / (1 - p);
  std::size_t bin = bins.of(mode);
  double term = peak;
  for (auto k = static_cast<std::int64_t>(mode); term > kNegligible; ++k) {
    const auto j = static_cast<double>(k);
    if (j > bins.last(bin) && bin + 1 < bins.size()) ++bin;
    chances[bin] += weight * term;
    term *= odds * (trials - j) / (j + 1);
  }
  bin = bins.of(mode);
  term = peak;
  for (auto k = static_cast<std::int64_t>(mode); k > 0 && term > kNegligible;
       --k) {
    const auto j = static_cast<double>(k);
    term *= j / (odds * (trials - j + 1));
    if (j - 1 < bins.first(bin)) --bin;
    chances[bin] += weight * term;
  }
}

// The chance of each bin of observed degree, for a node of one true bin, whose
// degrees are taken to fall as k^-2.
Numbers thinned(const DegreeBins& bins, std::size_t bin, double kept) {
  constexpr double kMostPoints = 5;
  Numbers chances(bins.size(), 0.0);
  if (bin == 0 || kept == 0) {
    chances[0] = 1;
    return chances;
  }
  const int points = static_cast<int>(std::min(kMostPoints, bins.width(bin)));
  double weights = 0;
  for (int i = 0; i < points; ++i) {
    const double k =
        std::floor(bins.first(bin) + (i + 0.5) * bins.width(bin) / points);
    add_binomial(bins, k, kept, 1 / square(k), chances);
    weights += 1 / square(k);
  }
  for (double& chance : chances) chance /= weights;
  return chances;
}

// The same chances, with a random number of false edges added.
Numbers with_false_edges(const DegreeBins& bins, const Numbers& chances,
                         const Numbers& extra) {
  constexpr int kPoints = 5;
  if (extra.size() == 1) return chances;
  Numbers sum(bins.size(), 0.0);
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    for (int i = 0; i < kPoints && chances[bin] > 0; ++i) {
      double k =
          std::floor(bins.first(bin) + (i + 0.5) * bins.width(bin) / kPoints);
      for (const double chance : extra)
        sum[bins.of(k++)] += chances[bin] * chance / kPoints;
    }
  }
  return sum;
}

}  // namespace

Numbers Thinning::chances(const DegreeBins& bins, std::size_t bin) const {
  return with_false_edges(bins, thinned(bins, bin, kept), false_edges);
}

double Thinning::chance(double seen, double k) const {
  constexpr double kWidestSpread =
      8;  // in standard deviations; beyond it the chance is nil
  const double reach = kWidestSpread * (std::sqrt(k * kept * (1 - kept)) + 1);
  const double most = std::min({seen, k, std::floor(k * kept + reach)});
  const double fewest =
      std::max({0.0, seen - static_cast<double>(false_edges.size() - 1),
                std::ceil(k * kept - reach)});
  if (fewest > most) return 0;
  if (kept == 1)
    return most == k ? false_edges[static_cast<std::size_t>(seen - k)] : 0;
  double binomial = std::exp(log_choose(k, fewest) + fewest * std::log(kept) +
                             (k - fewest) * std::log1p(-kept));
  double sum = 0;
  for (auto j = static_cast<std::int64_t>(fewest);
       j <= static_cast<std::int64_t>(most); ++j) {
    const auto real = static_cast<double>(j);
    sum += binomial * false_edges[static_cast<std::size_t>(seen - real)];
    binomial *= kept / (1 - kept) * (k - real) / (real + 1);
  }
  return sum;
}

}  // namespace tracebias
