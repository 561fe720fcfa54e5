#pragma once

#include <cmath>

#include "numeric/special.h"
#include "support/counts.h"

namespace tracebias {

// The chance that a node of degree k is seen: 1 - exp(-rate * k^power).
struct Inclusion {
  double log_rate;
  double power;

  double chance(double k) const {
    return -std::expm1(-std::exp(log_rate + power * std::log(k)));
  }

  // From the true degrees of the nodes seen to those of all (Horvitz and
  // Thompson 1952).
  Counts add_unseen(Counts seen) const {
    for (std::size_t i = 0; i < seen.size(); ++i)
      seen.count[i] /= chance(seen.degree[i]);
    return seen;
  }

  // With the rate at which the nodes `seen` stand for so many nodes, or so many
  // ends of edges.
  Inclusion adding_up_to(double nodes, const Counts& seen) const {
    const auto shortfall = [&](double tried) {
      return nodes - Inclusion{tried, power}.add_unseen(seen).total();
    };
    return {bisect(shortfall, /*low=*/-60, /*high=*/4, /*steps=*/28), power};
  }
  Inclusion with_ends(double ends, Counts seen) const {
    for (std::size_t i = 0; i < seen.size(); ++i)
      seen.count[i] *= seen.degree[i];
    return adding_up_to(ends, seen);
  }
};

}  // namespace tracebias
