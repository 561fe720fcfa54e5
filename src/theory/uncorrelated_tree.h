#pragma once

// The breadth-first tree of a large random graph with no degree correlations,
// given that it reaches the giant cluster.

#include <functional>

#include "degree_laws/hidden.h"
#include "support/counts.h"

namespace tracebias {

struct TreeLaw {
  double share = 0;  // of nodes reached; 0 if no giant cluster forms
  // The chance that one edge of the start leads into the giant cluster.
  double edge_chance = 0;
  // 1 less the branching ratio outside that cluster: near 0 at the threshold.
  double stability = 0;
  std::function<Numbers(const Numbers&)> children;
};

TreeLaw zipf_tree(ZipfFitness fitness, double p);
TreeLaw er_tree(double mean_degree, double p);
TreeLaw configuration_tree(const Counts& degrees, double p);

// The share that a tree reaches if nodes have Poisson degrees with these means.
double poisson_tree_share(const Counts& means, double p);

}  // namespace tracebias
