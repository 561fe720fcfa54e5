#pragma once

#include "fit/power_law.h"

namespace tracebias {

// The default estimate: an average over pure and bent tails and over where
// they start, each weighted by its penalised likelihood of all the data. If
// k_min is not NaN, only tails from there count. Needs an infinite k_max.
// NaN if the data show no far tail.
double average_exponent(const Tails& tails, double k_min);

}  // namespace tracebias
