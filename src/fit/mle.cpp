#include "fit/mle.h"

#include <cmath>

#include "fit/power_sums.h"
#include "support/interrupt.h"

namespace tracebias {

// Solves "the law's mean log equals the data's" by Newton's method on its
// reciprocal, which is nearly linear in gamma, inside a shrinking bracket.
PowerLaw fit_mle(const Tails& tails, double k_min) {
  const double k_max = tails.k_max();
  if (!tails.can_fit(k_min)) return {kNaN, k_min, k_max};
  const double target = tails.mean_log(k_min);
  // With an upper end the law may even rise, as far as doubles allow.
  const double lowest =
      std::isinf(k_max) ? 1 : -std::min(1e4, 40 / log_ratio(k_max, k_min));
  double low = lowest;
  double high = kInfinity;
  double gamma = 1 + 1 / (target + log_ratio(k_min, k_min - 0.5));
  for (int step = 0; step < 200; ++step) {
    const PowerSums sums = power_sums(gamma, k_min, k_max, k_min);
    const double mean = sums.with_log / sums.plain;
    const double variance = sums.with_log_squared / sums.plain - square(mean);
    const double change = (mean - target) / variance * (mean / target);
    // The error after this step is about its square.
    if (std::abs(change) < 1e-7 * (1 + std::abs(gamma)))
      return {gamma + change, k_min, k_max};
    (mean > target ? low : high) = gamma;
    const double next = std::min(gamma + change, 4 * std::abs(gamma) + 4);
    gamma = next > low && next < high ? next : (low + high) / 2;
  }
  return {kNaN, k_min, k_max};
}

PowerLaw closest_law(const Tails& tails, double spacing,
                     const std::function<PowerLaw(double)>& law_from) {
  constexpr std::size_t kManyCandidates = 256;
  constexpr double kCoarseSpacing = 1.02;
  PowerLaw best{kNaN, kNaN, tails.k_max()};
  double shortest = kInfinity;
  Heartbeat heartbeat;
  const auto try_each = [&](const std::vector<double>& candidates) {
    for (const double k_min : candidates) {
      heartbeat.beat(kManyCandidates);
      const PowerLaw law = law_from(k_min);
      if (std::isnan(law.gamma)) continue;
      const double distance = tails.ks_distance(law, shortest);
      if (distance < shortest) {
        shortest = distance;
        best = law;
      }
    }
  };
  const std::vector<double> candidates = tails.candidates(spacing);
  // With a near winner known, most others are turned down at a glance.
  if (candidates.size() > kManyCandidates && spacing < kCoarseSpacing)
    try_each(tails.candidates(kCoarseSpacing));
  try_each(candidates);
  return best;
}

}  // namespace tracebias
