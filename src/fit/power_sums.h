#pragma once

namespace tracebias {

// Sums over the integers k from `first` to `last`, which may be infinite, of
// (k / unit)^-gamma times powers of log(k / unit). With unit = first they stay
// near 1, so the Hurwitz zeta function keeps its digits at any `first`.
struct PowerSums {
  double plain;
  double with_log;
  double with_log_squared;
};

PowerSums power_sums(double gamma, double first, double last, double unit);

// The plain sum alone, which is quicker.
double power_sum(double gamma, double first, double last, double unit);

}  // namespace tracebias
