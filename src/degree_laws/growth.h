#pragma once

// BA networks, whole and under the growth exploration.

#include <algorithm>

#include "support/numbers.h"

namespace tracebias {

struct Growth {
  double m;
  double gamma;
  double p;

  double appeal() const { return m * (gamma - 2); }
  // The chance that a link landing on a reached node is a tree edge. From
  // mp = 1 up, a newcomer's links compete, and it settles at 1 / m.
  double kept() const { return m * p < 1 ? p : 1 / m; }
  double exponent() const { return 2 + kept() * appeal(); }
  // The sum of the nodes' squared shares of all weight falls as n^-decay.
  double crowding_decay() const {
    return std::min(1.0, 2 * (gamma - 2) / (gamma - 1));
  }
};

// How much a newcomer's chances change because its m targets must differ.
double crowding(Growth growth, double n);

// Both are limits for a large network, and NaN where n is too small for them.
// `kept_so_far` is what kept() has averaged up to that size.
Numbers growth_degrees(Growth growth, double n, double kept_so_far,
                       const Numbers& degrees);
// The whole network, each edge kept with probability p.
Numbers thinned_ba_degrees(Growth growth, double n, const Numbers& degrees);

}  // namespace tracebias
