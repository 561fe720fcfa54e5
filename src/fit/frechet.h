#pragma once

#include "support/counts.h"

namespace tracebias {

// P(maximum <= x) = exp(-(x / scale)^(1 - gamma)).
struct Frechet {
  double gamma;
  double scale;
  double log_likelihood;
};

// Maximum likelihood for positive whole maxima up to k_max, each standing for
// its unit interval. NaN with fewer than three distinct ones. Main thread only.
Frechet fit_frechet(const Counts& maxima, double k_max);

}  // namespace tracebias
