#include "fit/fit.h"

#include <cmath>

#include "fit/double_bootstrap.h"
#include "fit/far_tail.h"
#include "fit/mle.h"
#include "fit/slope.h"

namespace tracebias {
namespace {

Fit fit_by_far_tail(const Tails& tails, const FitOptions& options) {
  // This k_min only describes the fit, so it need not be the very best.
  constexpr double kSpacing = 1.05;
  const IndexEstimate tail =
      fit_far_tail(tails, options.k_min, options.networks);
  const auto law_from = [&](double start) {
    return PowerLaw{tail.gamma(), start, kInfinity};
  };
  return {std::isnan(options.k_min) ? closest_law(tails, kSpacing, law_from)
                                    : law_from(options.k_min),
          tail};
}

Fit fit_law(const Tails& tails, const FitOptions& options, Rng& rng) {
  const double k_min = options.k_min;
  const bool is_chosen = std::isnan(k_min);
  const auto by_tail_index = [&](TailMethod method) {
    const auto [tail, start] = fit_tail_index(method, tails, k_min, rng);
    return Fit{{tail.gamma(), start, kInfinity}, tail};
  };
  switch (options.estimator) {
    case Estimator::kFarTail:
      return fit_by_far_tail(tails, options);
    case Estimator::kSlope:
      return {fit_slope(tails, is_chosen ? tails.counts().degree[0] : k_min)};
    case Estimator::kHill:
      return by_tail_index(TailMethod::kHill);
    case Estimator::kMoments:
      return by_tail_index(TailMethod::kMoments);
    case Estimator::kKernel:
      return by_tail_index(TailMethod::kKernel);
    case Estimator::kMle:
      break;
  }
  if (!is_chosen) return {fit_mle(tails, k_min)};
  return {closest_law(
      tails, 1, [&](double candidate) { return fit_mle(tails, candidate); })};
}

}  // namespace

Fit fit_exponent(const Counts& counts, const FitOptions& options, Rng& rng) {
  const Tails tails(counts, options.k_max);
  const double lowest = std::isnan(options.k_min) ? 1 : options.k_min;
  if (!tails.can_fit(lowest))
    return {{kNaN, kNaN, options.k_max}, {}, /*has_two_degrees=*/false};
  // Exploring one network again is no new evidence about its tail.
  Counts once = tails.counts();
  for (double& count : once.count) count /= options.copies;
  Fit fit = fit_law(options.copies > 1 ? Tails(once, options.k_max) : tails,
                    options, rng);
  PowerLaw& law = fit.law;
  if (!std::isfinite(law.gamma)) {
    law.gamma = law.k_min = kNaN;
    return fit;
  }
  fit.n_tail = tails.size(law.k_min);
  // A slope may be too shallow for a distribution with no upper end.
  if (law.gamma <= 1 && std::isinf(law.k_max)) return fit;
  fit.ks = tails.ks_distance(law);
  fit.log_likelihood = tails.log_likelihood(law);
  return fit;
}

}  // namespace tracebias
