#include "fit/fit.h"

#include <cmath>

#include "fit/average.h"
#include "fit/double_bootstrap.h"
#include "fit/mle.h"
#include "fit/slope.h"
#include "random/distributions.h"
#include "support/parallel.h"

namespace tracebias {
namespace {

PowerLaw fit_law(const Tails& tails, const FitOptions& options, Rng& rng) {
  const std::string& method = options.method;
  const double k_min = options.k_min;
  const bool chosen = std::isnan(k_min);
  if (method == "hill")
    return fit_tail_index(TailMethod::kHill, tails, k_min, rng);
  if (method == "moments")
    return fit_tail_index(TailMethod::kMoments, tails, k_min, rng);
  if (method == "kernel")
    return fit_tail_index(TailMethod::kKernel, tails, k_min, rng);
  if (method == "slope")
    return fit_slope(tails, chosen ? tails.counts().degree[0] : k_min);
  const double gamma = method == "auto" && std::isinf(tails.k_max())
                           ? average_exponent(tails, k_min)
                           : kNaN;
  if (!std::isnan(gamma)) {
    const auto law_from = [&](double start) {
      return PowerLaw{gamma, start, kInfinity};
    };
    return chosen ? closest_law(tails, law_from) : law_from(k_min);
  }
  if (!chosen) return fit_mle(tails, k_min);
  return closest_law(
      tails, [&](double candidate) { return fit_mle(tails, candidate); });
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
  const Fit none{{kNaN, kNaN, options.k_max}, kNaN, kNaN, kNaN};
  if (tails.counts().size() < 2) return none;
  // Exploring one network again is no new evidence about its tail.
  Counts once = tails.counts();
  for (double& count : once.count) count /= options.copies;
  const PowerLaw law = fit_law(
      options.copies > 1 ? Tails(once, options.k_max) : tails, options, rng);
  if (!std::isfinite(law.gamma)) return none;
  // A slope may be too shallow for a distribution with no upper end.
  if (law.gamma <= 1 && std::isinf(law.k_max))
    return {law, tails.size(law.k_min), kNaN, kNaN};
  return {law, tails.size(law.k_min), tails.ks_distance(law),
          tails.log_likelihood(law)};
}

Resampler resample_nodes(const Counts& counts) {
  return [counts](Rng& rng) { return draw_like(counts, counts.total(), rng); };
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
  parallel_for(size, options.method == "slope" ? 1 : threads,
               [&](std::size_t item, int /*thread*/) {
                 Rng rng(seed, first + item, Stage::kResample);
                 fits[item] = fit_exponent(resample(rng), options, rng);
               });
  return fits;
}

}  // namespace tracebias
