#pragma once

#include <string>
#include <vector>

#include "fit/power_law.h"

namespace tracebias {

struct Comparison {
  std::string rival;
  double log_ratio;  // of the likelihoods; positive favours the power law
  double statistic;
  double p_value;
  bool nested;
};

// Fits the power law and each rival by maximum likelihood from k_min, and
// compares them by Vuong's test, or by the likelihood ratio if the rival
// contains the power law. Main thread only.
std::vector<Comparison> compare_tails(const Tails& tails, double k_min);

}  // namespace tracebias
