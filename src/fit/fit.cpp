#include "fit/fit.h"

#include <cmath>

#include "fit/double_bootstrap.h"
#include "fit/mle.h"
#include "fit/slope.h"
#include "random/distributions.h"
#include "support/parallel.h"

namespace tracebias {
namespace {

Fit fit_default(const Tails& tails, const FitOptions& options) {
  // This k_min only describes the fit, so it need not be the very best.
  constexpr double kSpacing = 1.05;
  Fit fit{{kNaN, kNaN, kInfinity}};
  fit.far_tail = fit_far_tail(tails, options.k_min, options.networks);
  fit.is_light = !fit.far_tail.is_heavy();
  if (fit.is_light) return fit;
  const auto law_from = [&](double start) {
    return PowerLaw{fit.far_tail.gamma(), start, kInfinity};
  };
  fit.law = std::isnan(options.k_min) ? closest_law(tails, kSpacing, law_from)
                                      : law_from(options.k_min);
  return fit;
}

Fit fit_law(const Tails& tails, const FitOptions& options, Rng& rng) {
  const std::string& method = options.method;
  const double k_min = options.k_min;
  const bool chosen = std::isnan(k_min);
  const auto by_tail_index = [&](TailMethod which) {
    Fit fit{fit_tail_index(which, tails, k_min, rng)};
    fit.is_light = std::isnan(fit.law.gamma);
    return fit;
  };
  if (method == "hill") return by_tail_index(TailMethod::kHill);
  if (method == "moments") return by_tail_index(TailMethod::kMoments);
  if (method == "kernel") return by_tail_index(TailMethod::kKernel);
  if (method == "slope")
    return {fit_slope(tails, chosen ? tails.counts().degree[0] : k_min)};
  if (options.is_default()) return fit_default(tails, options);
  if (!chosen) return {fit_mle(tails, k_min)};
  return {closest_law(
      tails, 1, [&](double candidate) { return fit_mle(tails, candidate); })};
}

Counts draw_like(const Counts& counts, double size, Rng& rng) {
  const std::vector<double> drawn = draw_multinomial(size, counts.count, rng);
  Counts resample;
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    if (drawn[i] > 0) resample.append(counts.degree[i], drawn[i]);
  }
  return resample;
}

}  // namespace

Fit fit_exponent(const Counts& counts, const FitOptions& options, Rng& rng) {
  const Tails tails(counts, options.k_max);
  const double lowest = std::isnan(options.k_min) ? 1 : options.k_min;
  if (!tails.can_fit(lowest)) return {{kNaN, kNaN, options.k_max}};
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

Resampler resample_nodes(const Counts& counts) {
  return [counts](Rng& rng) {
    return draw_like(counts, std::round(counts.total()), rng);
  };
}

Resampler resample_groups(const std::vector<Counts>& groups) {
  return [groups](Rng& rng) {
    Tally pooled;
    for (std::size_t i = 0; i < groups.size(); ++i)
      pooled.add(groups[rng.below(groups.size())]);
    return pooled.counts();
  };
}

Resampler resample_from_law(const Counts& counts, const PowerLaw& law) {
  const double size = std::round(counts.between(1, law.k_max).total());
  return [law, size, body = counts.between(1, law.k_min - 1)](Rng& rng) {
    const double in_body = draw_binomial(size, body.total() / size, rng);
    Counts resample = draw_like(body, in_body, rng);
    law.draw(size - in_body, rng, resample);
    return resample;
  };
}

std::vector<Fit> refit(const Resampler& resample, const FitOptions& options,
                       double seed, std::size_t first, std::size_t size,
                       int threads) {
  std::vector<Fit> fits(size);
  parallel_for(size, threads, [&](std::size_t item, int /*thread*/) {
    Rng rng(seed, first + item, Stage::kResample);
    fits[item] = fit_exponent(resample(rng), options, rng);
  });
  return fits;
}

}  // namespace tracebias
