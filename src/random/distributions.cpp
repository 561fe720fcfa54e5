#include "random/distributions.h"

#include <cmath>
#include <numeric>

#include "numeric/special.h"

namespace tracebias {
namespace {

double binomial_by_inversion(double trials, double p, Rng& rng) {
  const double odds = p / (1 - p);
  double mass = std::exp(trials * std::log1p(-p));
  double left = rng.uniform();
  double successes = 0;
  while (left >= mass && successes < trials && mass > 0) {
    left -= mass;
    mass *= odds * (trials - successes) / (successes + 1);
    ++successes;
  }
  return successes;
}

// Hormann (1993), algorithm BTRS. Needs p <= 1/2 and a mean of 10 or more.
double binomial_by_rejection(double trials, double p, Rng& rng) {
  const double spread = std::sqrt(trials * p * (1 - p));
  const double b = 1.15 + 2.53 * spread;
  const double a = -0.0873 + 0.0248 * b + 0.01 * p;
  const double mode = std::floor((trials + 1) * p);
  while (true) {
    const double u = rng.open_uniform() - 0.5;
    const double v = rng.open_uniform();
    const double margin = 0.5 - std::abs(u);
    const double k = std::floor((2 * a / margin + b) * u + trials * p + 0.5);
    if (k < 0 || k > trials) continue;
    if (margin >= 0.07 && v <= 0.92 - 4.2 / b) return k;
    const double hat = (2.83 + 5.1 / b) * spread / (a / square(margin) + b);
    const double log_mass_over_mode =
        log_gamma_ratio(trials - k + 1, k - mode) -
        log_gamma_ratio(mode + 1, k - mode) +
        (k - mode) * std::log(p / (1 - p));
    if (std::log(v * hat) <= log_mass_over_mode) return k;
  }
}

}  // namespace

double draw_normal(Rng& rng) {
  constexpr double kTwoPi = 6.283185307179586;
  const double radius = std::sqrt(2 * rng.exponential());
  return radius * std::cos(kTwoPi * rng.uniform());
}

double draw_binomial(double trials, double p, Rng& rng) {
  if (trials <= 0 || p <= 0) return 0;
  if (p > 0.5) return trials - draw_binomial(trials, 1 - p, rng);
  return trials * p < 10 ? binomial_by_inversion(trials, p, rng)
                         : binomial_by_rejection(trials, p, rng);
}

std::vector<double> draw_multinomial(double trials,
                                     const std::vector<double>& weights,
                                     Rng& rng) {
  std::vector<double> cells(weights.size());
  std::partial_sum(weights.rbegin(), weights.rend(), cells.rbegin());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    cells[i] = draw_binomial(trials, weights[i] / cells[i], rng);
    trials -= cells[i];
  }
  return cells;
}

// Marsaglia and Tsang (2000).
double draw_gamma(double shape, Rng& rng) {
  if (shape < 1) {
    const double shrink = std::pow(rng.open_uniform(), 1 / shape);
    return draw_gamma(shape + 1, rng) * shrink;
  }
  const double d = shape - 1.0 / 3;
  while (true) {
    const double x = draw_normal(rng);
    const double root = 1 + x / std::sqrt(9 * d);
    const double v = root * root * root;
    if (v > 0 && -rng.exponential() < x * x / 2 + d * (1 - v + std::log(v)))
      return d * v;
  }
}

}  // namespace tracebias
