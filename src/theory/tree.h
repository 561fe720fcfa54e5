#pragma once

// The breadth-first tree of a large random graph with no degree correlations,
// given that it reaches the giant cluster.

#include <functional>

#include "support/counts.h"
#include "support/settings.h"

namespace tracebias {

struct TreeLaw {
  double share;  // of nodes reached; 0 if no giant cluster forms
  std::function<Numbers(const Numbers&)> children;
  // The chance that one edge of the start leads into the giant cluster.
  double edge_chance;
};

TreeLaw zipf_tree(double mean_degree, double gamma, double p);
TreeLaw er_tree(double mean_degree, double p);
TreeLaw configuration_tree(const Counts& degrees, double p);

}  // namespace tracebias
