#pragma once

// From what a probe saw to the true degree distribution. Main thread only.
// vignette("your-network") has the method.

#include <functional>
#include <optional>

#include "probes/probe.h"
#include "recovery/invert.h"

namespace tracebias {

// All that recovery may look at: the observation, or only its degrees.
struct Sample {
  Counts degrees;
  std::optional<EdgeView> edges;
  Records records;              // of those edges and their nodes
  std::optional<double> nodes;  // of the whole network
  bool is_directed = false;
};

struct Recovery {
  DegreeBins bins;
  Numbers nodes;  // in each bin
  // Independent changes to log(nodes), each of one standard error. They include
  // the error of the method.
  std::vector<Numbers> deviations;
  const char* method = "formula";

  // Adds the chance that the distribution is steeper or shallower throughout:
  // `error` is a standard error of its slope on logarithmic axes.
  void allow_for_slope(double error);
  // Adds the chance that `other` is right, as so many standard errors away.
  void allow_for(const Numbers& other, double errors);
};

void scale_to(double nodes, Numbers& counts);

// A first guess: the degrees seen, stretched and smoothed, as so many nodes.
Inversion stretch(const DegreeBins& bins, const Counts& seen, double factor,
                  double nodes);

// For a probe that has a Response.
Recovery recover_by_response(const Sample& sample, const Probe& probe);
Recovery recover_by_visits(const Sample& sample, VisitLaw law,
                           RecoveryTuning tuning);

struct RecoveryJob {
  Settings probe;
  std::function<double()> seed;  // called only if random numbers are needed
  int threads;
  std::function<void(double)> report;  // a further share of the work is done
};

Recovery recover_by_simulation(const Sample& sample, const RecoveryJob& job);

// By the best way that the probe allows.
Recovery recover(const Sample& sample, const RecoveryJob& job);

// The share of the nodes with an edge that have at least each degree, and the
// standard error of its logit.
struct AtLeast {
  Numbers share;
  Numbers logit_error;
};

AtLeast at_least(const Recovery& recovery, const Numbers& degrees);

}  // namespace tracebias
