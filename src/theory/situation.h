#pragma once

#include <cstdint>

#include "support/settings.h"
#include "theory/growth.h"
#include "theory/mixture.h"
#include "theory/tree.h"

namespace tracebias {

// A model and a probe, reduced to the few cases that theory tells apart.
class Situation {
 public:
  enum class Case : std::uint8_t {
    kThinned,  // each edge is kept with probability p; 1 if unexplored
    kPicked,   // edges of an ER or complete graph picked by hidden variables
    kGrowth,   // Eq. 2, and the tree of BA with m = 1
    kTree,     // a breadth-first tree
    kUnknown
  };

  Situation(const Settings& of_model, const Settings& of_probe);

  const Settings& model;
  const Settings& probe;
  double n;
  double p;  // the probe's
  Case what;

  bool is_uniform() const {
    return model.kind == "er" || model.kind == "complete";
  }
  bool starts_at_hub() const;
  Growth growth() const {
    return {model.number("m"), model.number("gamma"), p};
  }

  // These throw NoTheory where they do not apply.
  TreeLaw tree_law() const;
  // For a thinned model other than BA, or for picked edges.
  Mixture mixture(const Numbers& degrees) const;
  [[noreturn]] void give_up() const;

 private:
  Case classify() const;
};

}  // namespace tracebias
