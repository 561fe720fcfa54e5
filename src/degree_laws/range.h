#pragma once

// A formula for a large network is used only where each effect that it leaves
// out is estimated to be small. bench/predictions.R checks that what remains is
// within 10% of simulation.

#include <algorithm>
#include <cmath>
#include <iterator>

#include "numeric/special.h"
#include "support/numbers.h"

namespace tracebias {

constexpr double kNeglected = 0.04;

inline bool is_close(double value, double to) {
  return std::abs(value - to) <= kNeglected * to;
}

// law(the degrees that are sound), and NaN for the others.
template <class IsSound, class Law>
Numbers where_sound(Numbers degrees, IsSound is_sound, Law law) {
  Numbers sound;
  std::copy_if(degrees.begin(), degrees.end(), std::back_inserter(sound),
               is_sound);
  const Numbers chances = law(sound);
  auto next = chances.begin();
  for (double& k : degrees) k = is_sound(k) ? *next++ : kNaN;
  return degrees;
}

}  // namespace tracebias
