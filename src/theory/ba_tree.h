#pragma once

#include <vector>

#include "support/numbers.h"

namespace tracebias {

// The breadth-first tree from the hub of a BA network with m >= 2, in the local
// limit of Berger, Borgs, Chayes and Saberi (2014), cut at the oldest node.
// vignette("theory") has the derivation.
class BaTree {
 public:
  BaTree(double nodes, double m, double gamma, double p);

  double share() const;
  // The share of all nodes that are reached and have each degree.
  Numbers degrees(const Numbers& values) const;

 private:
  // For each age, the open links whose far end was reached by some time without
  // this node: the chance for one link out, and the mean for a unit of strength
  // in.
  struct Links {
    Numbers out;
    Numbers in;
  };

  struct Wanted {
    Numbers degrees;
    Numbers log_ways;  // the negative binomial's coefficient for each
  };

  Links advance(const Links& before, double hub_done) const;
  std::vector<Links> history() const;
  double unreached(const Links& links, std::size_t cell) const;
  void add_children(const Links& links, std::size_t cell, double free_out,
                    double free_in, double weight, const Wanted& wanted,
                    Numbers& sums) const;

  double m_;
  double appeal_;
  double p_;
  // By cell of birth time x, from the oldest.
  Numbers width_;
  Numbers pull_;      // x^chi at the centre, with chi = 1 / (gamma - 1)
  Numbers pull_gap_;  // its change across the cell
  Numbers mass_;      // x^(1 - chi), the share of all strength that is older
  Numbers mass_gap_;
  Numbers to_hub_;  // the chance that a link out leads to the hub
};

}  // namespace tracebias
