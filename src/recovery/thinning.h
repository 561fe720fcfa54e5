#pragma once

// What a node of each true degree shows, when each of its edges is kept by
// chance and false ones are added.

#include "recovery/degree_bins.h"

namespace tracebias {

struct Thinning {
  double share;  // of all nodes, that are treated so
  double kept;
  Numbers false_edges;  // the chances of 0, 1, 2, ...

  // The chance of each bin of degree seen, for a node of one true bin.
  Numbers chances(const DegreeBins& bins, std::size_t bin) const;
  // The chance that a node of true degree k shows exactly `seen`.
  double chance(double seen, double k) const;
};

}  // namespace tracebias
