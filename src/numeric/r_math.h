#pragma once

// R's own distribution functions. Main thread only.

namespace tracebias {

// Upper tails, P(X > x).
double log_gamma_survival(double x, double shape);
double binomial_survival(double x, double trials, double p);

double beta_below(double x, double a, double b);

}  // namespace tracebias
