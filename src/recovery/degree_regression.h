#pragma once

// Learns a node's true degree from its features. Nodes that showed about the
// same degree share a ridge regression of log(true / seen). Its prediction
// sorts them into classes, and the ratios that a class had in the stand-ins are
// its distribution. Main thread only.

#include "numeric/ridge.h"
#include "recovery/stand_in_search.h"

namespace tracebias {

class DegreeRegression {
 public:
  explicit DegreeRegression(const std::vector<StandIn>& stand_ins);

  // Of a row that showed an edge.
  int class_of(const Examples& examples, std::size_t row) const;
  // The positive true degrees of all the rows, which stand for so many nodes.
  Counts true_degrees(const Examples& examples, double seen,
                      const DegreeBins& bins) const;
  // For a node of this class that showed `seen`.
  DegreeGuess guess(int node_class, double seen, double highest) const;

 private:
  struct Stratum {
    LinearFit fit;
    Numbers cuts;  // between the classes
  };
  // For a grid of values of log(true / seen), the share of a class at each or
  // above.
  using Survival = Numbers;

  void learn_stratum(const std::vector<StandIn>& stand_ins, std::size_t stratum,
                     const Numbers& variances);

  std::vector<Stratum> strata_;
  std::vector<Survival> classes_;
};

}  // namespace tracebias
