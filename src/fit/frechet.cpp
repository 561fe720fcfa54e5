#include "fit/frechet.h"

#include <cmath>

#include "numeric/r_math.h"
#include "numeric/special.h"

namespace tracebias {

Frechet fit_frechet(const Counts& maxima, double k_max) {
  const Counts inside = maxima.between(1, k_max);
  if (inside.size() < 3) return {kNaN, kNaN, kNaN};
  const double total = inside.total();
  double centre = 0;
  double variance = 0;
  for (std::size_t i = 0; i < inside.size(); ++i)
    centre += inside.count[i] * std::log(inside.degree[i]) / total;
  for (std::size_t i = 0; i < inside.size(); ++i)
    variance +=
        inside.count[i] * square(std::log(inside.degree[i]) - centre) / total;
  const double spread = std::sqrt(variance);

  // The parameters are the log of the shape and the log of the scale, both in
  // units of the logs' own spread.
  const auto log_likelihood = [&](const double* at) {
    const double shape = std::exp(at[0]) / spread;
    const auto log_between = [&](double low, double high) {
      const auto log_cdf = [&](double x) {
        return -std::exp(shape * (centre + at[1] * spread - std::log(x)));
      };
      return log_difference(log_cdf(high), log_cdf(low));
    };
    double sum = -total * log_between(0.5, k_max + 0.5);
    for (std::size_t i = 0; i < inside.size(); ++i) {
      sum += inside.count[i] *
             log_between(inside.degree[i] - 0.5, inside.degree[i] + 0.5);
    }
    return sum;
  };
  const Maximum best = maximise(log_likelihood, {0.25, -0.45});
  return {1 + std::exp(best.at[0]) / spread,
          std::exp(centre + best.at[1] * spread), best.value};
}

}  // namespace tracebias
