#pragma once

// All use of Armadillo, which needs the main thread and compiles slowly.

#include <vector>

namespace tracebias {

struct Rule {
  std::vector<double> node;
  std::vector<double> weight;
};

// The Gauss-Lobatto rule on [0, 1]. It includes both ends, so no jump in an
// integrand can hide between two panels.
Rule lobatto_rule(int points);

// Weights that give a function's two highest Legendre coefficients from its
// values at the rule's nodes. They vanish where it is smooth.
std::vector<std::vector<double>> null_rules(const Rule& rule);

// The slope of the weighted least-squares line.
double weighted_slope(const std::vector<double>& x,
                      const std::vector<double>& y,
                      const std::vector<double>& weight);

// The sum of exp(intercept + slope * x) over all terms.
double sum_of_exponentials(const std::vector<double>& intercept,
                           const std::vector<double>& slope, double x);

}  // namespace tracebias
