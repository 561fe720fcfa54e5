#pragma once

// Integrals by panels of one Lobatto rule. Main thread only.

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "support/numbers.h"

namespace tracebias {

struct Rule {
  Numbers node;
  Numbers weight;
};

// Ten points on [0, 1]. They include both ends, so no jump in an integrand can
// hide between two panels.
const Rule& panel_rule();

// Equal panels, at most `width` wide.
Rule composite_rule(double low, double high, double width);

// How far the values at one panel's nodes are from a smooth function.
double roughness(const double* values);

// The log of the integral of exp(log_f) from `low` up, for a concave log_f
// with the given peak, which falls by 1 or less within `scale` of it.
template <class LogFunction>
double log_integral(LogFunction log_f, double low, double peak, double scale) {
  constexpr double kNegligible = -30;
  constexpr double kWidest = 2;
  const Rule& rule = panel_rule();
  const double top = log_f(peak);
  double sum = 0;
  for (const double direction : {-1.0, 1.0}) {
    double edge = peak;
    double width = std::min(kWidest, 2 * scale);
    for (double level = 0;
         level > kNegligible && (direction > 0 || edge > low);) {
      if (direction < 0) width = std::min(width, edge - low);
      const double before = level;
      sum += width * rule.weight[0] * std::exp(level);
      for (std::size_t i = 1; i < rule.node.size(); ++i) {
        level = log_f(edge + direction * width * rule.node[i]) - top;
        sum += width * rule.weight[i] * std::exp(level);
      }
      edge += direction * width;
      // The further down, the less a panel matters, and the more it may drop.
      if (before - level < 2 - level / 2) width = std::min(kWidest, 2 * width);
    }
  }
  return top + std::log(sum);
}

// The log of the integral of t^-order * exp(-x t) from 1 up, for x > 0.
double log_exponential_integral(double order, double x);

}  // namespace tracebias
