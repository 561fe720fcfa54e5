#pragma once

// Chooses the formula for a model and a probe. Main thread only.

#include <stdexcept>

#include "support/settings.h"

namespace tracebias {

// Thrown, with the reason, where no formula applies.
class NoTheory : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

double predict_exponent(const Settings& model, const Settings& probe);
double predict_reach(const Settings& model, const Settings& probe);
Numbers predict_degrees(const Settings& model, const Settings& probe,
                        const Numbers& degrees);
Numbers predict_max_degree(const Settings& model, const Settings& probe,
                           const Numbers& degrees);

}  // namespace tracebias
