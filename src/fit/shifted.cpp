#include "fit/shifted.h"

#include <algorithm>
#include <cmath>

#include "numeric/special.h"

namespace tracebias {
namespace {

// A light tail has no maximum: both parameters run off together.
constexpr double kSteepest = 20;

ShiftedLaw law_at(const Counts& tail, double k_min, double alpha, double beta) {
  double sum = tail.total() * (std::log(alpha) + log_gamma_ratio(beta, alpha));
  for (std::size_t i = 0; i < tail.size(); ++i) {
    sum -= tail.count[i] *
           log_gamma_ratio(beta + (tail.degree[i] - k_min), alpha + 1);
  }
  return {k_min, alpha, beta, sum};
}

// The log-likelihood's gradient, and its curvature with the sign turned.
struct Slopes {
  double a;
  double b;
  double aa;
  double ab;
  double bb;
};

Slopes slopes_at(const Counts& tail, const ShiftedLaw& law) {
  const double n = tail.total();
  double shared = n * digamma(law.alpha + law.beta);
  double shared_bend = -n * trigamma(law.alpha + law.beta);
  double own = -n * digamma(law.beta);
  double own_bend = n * trigamma(law.beta);
  for (std::size_t i = 0; i < tail.size(); ++i) {
    const double x = law.beta + (tail.degree[i] - law.k_min);
    shared -= tail.count[i] * digamma(x + law.alpha + 1);
    shared_bend += tail.count[i] * trigamma(x + law.alpha + 1);
    own += tail.count[i] * digamma(x);
    own_bend -= tail.count[i] * trigamma(x);
  }
  return {n / law.alpha + shared, own + shared,
          n / square(law.alpha) + shared_bend, shared_bend,
          own_bend + shared_bend};
}

struct Step {
  double alpha;
  double beta;
};

// Takes the steps that `propose` gives, halving each until it gains.
template <class Propose>
ShiftedLaw climb(const Counts& tail, ShiftedLaw law, Propose propose) {
  for (int iteration = 0; iteration < 60; ++iteration) {
    const Slopes slopes = slopes_at(tail, law);
    const Step step = propose(slopes);
    if (!(step.alpha * slopes.a + step.beta * slopes.b > 1e-7)) break;
    ShiftedLaw next = law;
    for (int halvings = 0;
         halvings < 12 && !(next.log_likelihood > law.log_likelihood);
         ++halvings) {
      const double alpha = law.alpha + std::ldexp(step.alpha, -halvings);
      const double beta = law.beta + std::ldexp(step.beta, -halvings);
      if (alpha > 0 && alpha < kSteepest && beta > 0)
        next = law_at(tail, law.k_min, alpha, beta);
    }
    if (!(next.log_likelihood > law.log_likelihood)) break;
    law = next;
  }
  return law;
}

}  // namespace

double ShiftedLaw::at_least(double k) const {
  return std::exp(log_gamma_ratio(beta, alpha) -
                  log_gamma_ratio(beta + (k - k_min), alpha));
}

// Newton's method, with the curvature raised where it is not positive.
ShiftedLaw fit_shifted(const Counts& tail, double k_min, double gamma) {
  const double alpha = std::min(gamma - 1, kSteepest / 2);
  const double beta = std::max(k_min - alpha / 2, k_min / 3);
  return climb(tail, law_at(tail, k_min, alpha, beta), [](Slopes s) {
    const double bb = std::max(s.bb, 1.0001 * square(s.ab) / s.aa);
    const double determinant = s.aa * bb - square(s.ab);
    return Step{(bb * s.a - s.ab * s.b) / determinant,
                (s.aa * s.b - s.ab * s.a) / determinant};
  });
}

ShiftedLaw fit_poisson_tail(const Counts& tail, double k_min, double gamma) {
  const double alpha = std::min({gamma - 1, 0.7 * k_min, kSteepest / 2});
  return climb(tail, law_at(tail, k_min, alpha, k_min - alpha), [](Slopes s) {
    const double step = (s.a - s.b) / std::abs(s.aa - 2 * s.ab + s.bb);
    return Step{step, -step};
  });
}

}  // namespace tracebias
