#pragma once

#include "support/counts.h"

namespace tracebias {

// P(maximum <= x) = exp(-(x / scale)^(1 - gamma)), for whole maxima from 1 to
// k_max, each standing for its unit interval.
struct Frechet {
  double gamma;
  double scale;
  double k_max;

  Numbers log_probability(Numbers maxima) const;
};

// By maximum likelihood. NaN with fewer than three distinct maxima. Main thread
// only.
Frechet fit_frechet(const Counts& maxima, double k_max);

}  // namespace tracebias
