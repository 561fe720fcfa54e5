#pragma once

// Counts that were seen are about Poisson, with means that are linear in the
// true counts. This finds the true counts that make them likeliest, less a
// penalty on the curvature of the distribution on logarithmic axes. A power law
// costs nothing, so that is the shape taken where the data say nothing.
// Main thread only.

#include "recovery/degree_bins.h"

namespace tracebias {

// Something that was counted, and the chance that a node of each bin of true
// degree is counted there.
struct Measurement {
  double count;
  Numbers chance;
};

struct Inversion {
  Numbers nodes;         // in each bin
  double smoothing = 0;  // the weight of the penalty
  double log_evidence = 0;
  // Independent changes to log(nodes), each of one standard error.
  std::vector<Numbers> deviations;
};

// The degrees seen, stretched by a factor and smoothed, as so many nodes.
Inversion first_guess(const DegreeBins& bins, const Counts& seen, double factor,
                      double nodes);

// Begins at `start`, whose count of degree 0 stays 0 if it is. The smoothing is
// estimated too, unless it is fixed.
Inversion invert(const DegreeBins& bins, const std::vector<Measurement>& data,
                 const Inversion& start, bool is_smoothing_fixed = false);

// From one set of nodes by bin to another, as a deviation.
Numbers log_change(const Numbers& from, const Numbers& to);

// The penalty flattens peaks and steps. This deviation leads to a fit with much
// less of it.
Numbers smoothing_bias(const DegreeBins& bins,
                       const std::vector<Measurement>& data,
                       const Inversion& fit);

}  // namespace tracebias
