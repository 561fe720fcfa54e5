#pragma once

// Special functions for any thread. R's own may not leave the main thread,
// std::lgamma writes a global, and Boost's lgamma takes twice as long.

#include <cmath>
#include <limits>

namespace tracebias {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
constexpr double kHalfLogTwoPi = 0.91893853320467274;
// A 95% interval spans this many standard errors on each side.
constexpr double kNormal95 = 1.959963984540054;

// These need x > 0.
double log_gamma(double x);
double digamma(double x);

// log(Gamma(x + shift) / Gamma(x)), keeping its digits when x is huge.
double log_gamma_ratio(double x, double shift);

// log(1 + e^x) without overflow.
inline double softplus(double x) {
  return std::fmax(x, 0.0) + std::log1p(std::exp(-std::abs(x)));
}

inline double square(double x) { return x * x; }

// The chance of any success in so many trials.
inline double any_of(double trials, double chance) {
  return trials > 0 ? -std::expm1(trials * std::log1p(-std::fmin(1.0, chance)))
                    : 0;
}

// The log of the binomial coefficient.
inline double log_choose(double n, double k) {
  const double fewer = std::fmin(k, n - k);
  return log_gamma_ratio(n - fewer + 1, fewer) - log_gamma(fewer + 1);
}

// log(a / b), keeping its digits when they are close.
inline double log_ratio(double a, double b) {
  return std::abs(a - b) < 1e-3 * b ? std::log1p((a - b) / b) : std::log(a / b);
}

// log(exp(larger) - exp(smaller)).
inline double log_difference(double larger, double smaller) {
  return larger + std::log(-std::expm1(smaller - larger));
}

// The root of an increasing function on [low, high], or the nearer end.
template <class Function>
double bisect(Function function, double low, double high, int steps = 60) {
  for (int step = 0; step < steps; ++step) {
    const double middle = (low + high) / 2;
    (function(middle) < 0 ? low : high) = middle;
  }
  return (low + high) / 2;
}

}  // namespace tracebias
