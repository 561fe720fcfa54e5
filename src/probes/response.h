#pragma once

#include <cmath>
#include <vector>

namespace tracebias {

// A group of nodes that a probe treats alike, whatever their degrees.
struct Role {
  double share = 1;  // of all nodes
  double kept = 1;   // the chance that such a node shows each of its edges
  // The mean of its false edges, which are Poisson, over the mean degree seen.
  double false_ends = 0;
};

// The chances of 0, 1, 2, ... false edges, as far as they matter.
inline std::vector<double> false_edge_chances(double mean) {
  std::vector<double> chances{std::exp(-mean)};
  double log_chance = -mean;
  for (int count = 1; mean > 0 && count < mean + 7 * std::sqrt(mean) + 7;
       ++count) {
    log_chance += std::log(mean / count);
    chances.push_back(std::exp(log_chance));
  }
  return chances;
}

// P(observed degree, or unseen | true degree). A node that has no role is
// unseen, and one that has shows a binomial number of its edges.
struct Response {
  std::vector<Role> roles;
  double false_share = 0;  // of the edges seen
  bool holds_with_directions = true;

  // Whether all nodes are treated alike, and every edge seen is true.
  bool is_thinning() const { return roles.size() == 1 && false_share == 0; }
  double share_seen() const {
    double sum = 0;
    for (const Role& role : roles) sum += role.share;
    return sum;
  }
  // The edges seen, true or false, for each edge of the network.
  double edges_per_true_edge() const {
    double kept = 0;
    for (const Role& role : roles) kept += role.share * role.kept;
    return kept / (1 - false_share);
  }
};

// A node of degree k is visited with probability 1 - t^k, where t makes the
// visits add up to those that were made (Kurant, Markopoulou and Thiran 2011).
struct VisitLaw {
  // The law is for random networks. On real ones it adds this standard error to
  // the mean log degree, in standard deviations of the log degree. bench/band.R
  // gives it.
  double shift_error;
};

}  // namespace tracebias
