#pragma once

// What is known of a model under a probe. Main thread only.

#include <functional>
#include <string>

#include "models/model.h"
#include "probes/probe.h"

namespace tracebias {

// A formula may be empty, or throw NoTheory. A law is NaN at degrees where it
// does not hold.
struct Theory {
  using Law = std::function<Numbers(const Numbers&)>;

  std::function<double()> exponent;
  std::function<double()> reach;
  Law degrees;
  // False if that law leaves out the tail, so that it cannot serve as a
  // likelihood for the exponent.
  bool degrees_cover_tail = true;
  Law max_degree;
  // Why the empty formulas are not known.
  std::string reason = "no formula is known for this probe on this model";

  // These set all the formulas but that of the maximum. In the first, each edge
  // is kept or lost independently. In the last, so many nodes are seen.
  void see_through(const Model& model, const Response& response);
  void see_all(const Model& model) { see_through(model, {{Role{}}}); }
  void see_nothing(double nodes);
};

}  // namespace tracebias
