#pragma once

#include "support/counts.h"

namespace tracebias {

// P(k) in proportion to Gamma(k + c) / Gamma(k + c + gamma) from k_min up: the
// Waring distribution. It bends at low degrees and tends to k^-gamma.
struct ShiftedLaw {
  double k_min;
  double alpha;  // gamma - 1
  double beta;   // k_min + c
  double log_likelihood;

  double gamma() const { return alpha + 1; }
  // The law is close to (k + shift)^-gamma.
  double shift() const { return beta - k_min + alpha / 2; }
  double at_least(double k) const;
};

// Both fit a tail that starts at k_min, beginning the search at `gamma`.
// With a free shift c, which is exact for preferential attachment:
ShiftedLaw fit_shifted(const Counts& tail, double k_min, double gamma);
// With c = 1 - gamma, the tail of Poisson degrees whose means follow a power
// law, as with hidden variables. Needs k_min >= 2.
ShiftedLaw fit_poisson_tail(const Counts& tail, double k_min, double gamma);

}  // namespace tracebias
