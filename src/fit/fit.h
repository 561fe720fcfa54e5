#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "fit/far_tail.h"
#include "fit/power_law.h"

namespace tracebias {

struct FitOptions {
  std::string method;
  double k_min;  // NaN to choose it
  double k_max;
  double copies;    // how many times the counts repeat one network
  double networks;  // how many different networks they pool

  bool is_default() const { return method == "auto" && std::isinf(k_max); }
};

// If there is no estimate, the law's gamma and what depends on it are NaN.
struct Fit {
  PowerLaw law;
  double n_tail = kNaN;
  double ks = kNaN;
  double log_likelihood = kNaN;
  bool is_light = false;  // the reason is that there is no heavy tail
  FarTail far_tail{};     // only from the default method
};

Fit fit_exponent(const Counts& counts, const FitOptions& options, Rng& rng);

// Ways of making data like the original.
using Resampler = std::function<Counts(Rng&)>;

Resampler resample_nodes(const Counts& counts);
Resampler resample_groups(const std::vector<Counts>& groups);
// The law in its range, and the data below it (Clauset, Shalizi and Newman).
Resampler resample_from_law(const Counts& counts, const PowerLaw& law);

// Fits resamples first, first + 1, ..., each from its own stream.
std::vector<Fit> refit(const Resampler& resample, const FitOptions& options,
                       double seed, std::size_t first, std::size_t size,
                       int threads);

}  // namespace tracebias
