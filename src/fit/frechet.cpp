#include "fit/frechet.h"

#include <cmath>

#include "numeric/r_math.h"
#include "numeric/special.h"

namespace tracebias {

Numbers Frechet::log_probability(Numbers maxima) const {
  const auto log_between = [&](double low, double high) {
    const auto log_cdf = [&](double x) {
      return -std::pow(x / scale, 1 - gamma);
    };
    return log_difference(log_cdf(high + 0.5), log_cdf(low - 0.5));
  };
  const double log_total = log_between(1, k_max);
  for (double& k : maxima) k = log_between(k, k) - log_total;
  return maxima;
}

Frechet fit_frechet(const Counts& maxima, double k_max) {
  const Counts inside = maxima.between(1, k_max);
  if (inside.size() < 3) return {kNaN, kNaN, k_max};
  const double centre = inside.mean([](double k) { return std::log(k); });
  const double spread = std::sqrt(
      inside.mean([&](double k) { return square(std::log(k) - centre); }));

  // The parameters are the log of the shape and the log of the scale, both in
  // units of the logs' own spread.
  const auto law_at = [&](const double* at) {
    return Frechet{1 + std::exp(at[0]) / spread,
                   std::exp(centre + at[1] * spread), k_max};
  };
  const auto log_likelihood = [&](const double* at) {
    return dot(law_at(at).log_probability(inside.degree), inside.count);
  };
  // The start is the Gumbel law with the logs' mean and spread.
  return law_at(maximise(log_likelihood, {0.25, -0.45}).at.data());
}

}  // namespace tracebias
