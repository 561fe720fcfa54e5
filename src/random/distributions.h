#pragma once

// Those of <random> differ between platforms, and R's need the main thread.

#include <vector>

#include "random/rng.h"

namespace tracebias {

// In constant expected time, for any whole `trials` up to 2^53.
double draw_binomial(double trials, double p, Rng& rng);

// Shares `trials` among cells in proportion to `weights`.
std::vector<double> draw_multinomial(double trials,
                                     const std::vector<double>& weights,
                                     Rng& rng);

double draw_normal(Rng& rng);
double draw_gamma(double shape, Rng& rng);

}  // namespace tracebias
