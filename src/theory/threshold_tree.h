#pragma once

#include "support/numbers.h"

namespace tracebias {

// The breadth-first tree from the hub of a threshold network. A node's rank is
// u = n exp(-fitness), and two nodes are linked if u v < K = n^2
// exp(-threshold). vignette("theory") has the derivation.
struct ThresholdTree {
  double nodes;
  double scale;  // K
  double p;

  double reach() const;
  // The expected number of nodes with each degree, from 1.
  Numbers counts(const Numbers& degrees) const;
};

}  // namespace tracebias
