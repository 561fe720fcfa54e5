#pragma once

// BA networks, whole and under the growth exploration.

#include "support/settings.h"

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
};

// Both are limits for a large network.
Numbers growth_degrees(Growth growth, const Numbers& degrees);
// The whole network, each edge kept with probability p.
Numbers thinned_ba_degrees(Growth growth, const Numbers& degrees);

}  // namespace tracebias
