#pragma once

#include <cstdint>

#include "fit/power_law.h"

namespace tracebias {

enum class Estimator : std::uint8_t {
  kFarTail,
  kMle,
  kSlope,
  kHill,
  kMoments,
  kKernel
};

struct FitOptions {
  Estimator estimator;
  double k_min;  // NaN to choose it
  double k_max;
  double copies;    // how many times the counts repeat one network
  double networks;  // how many different networks they pool
};

// If there is no estimate, the law's gamma and what depends on it are NaN.
// Whether a tail is heavy enough to have an exponent is for R to judge.
struct Fit {
  PowerLaw law;
  IndexEstimate tail{};  // from all estimators but the likelihood and the slope
  bool has_two_degrees = true;  // without which nothing can be fitted
  double n_tail = kNaN;
  double ks = kNaN;
  double log_likelihood = kNaN;
};

Fit fit_exponent(const Counts& counts, const FitOptions& options, Rng& rng);

}  // namespace tracebias
