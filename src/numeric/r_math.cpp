#include "numeric/r_math.h"

#include <Rcpp/Lightest>

namespace tracebias {

double log_gamma_survival(double x, double shape) {
  return R::pgamma(x, shape, 1, 0, 1);
}

double binomial_survival(double x, double trials, double p) {
  return R::pbinom(x, trials, p, 0, 0);
}

double beta_below(double x, double a, double b) {
  return R::pbeta(x, a, b, 1, 0);
}

}  // namespace tracebias
