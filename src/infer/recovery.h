#pragma once

// From what a probe saw to the true degree distribution. Main thread only.
// vignette("your-network") has the method.

#include <functional>
#include <optional>

#include "fit/fit.h"
#include "graph/texture.h"
#include "infer/invert.h"
#include "probes/probe.h"

namespace tracebias {

// All that recovery may look at.
struct Sample {
  // The degrees seen, in each of the probe's roles if they are known apart.
  std::vector<Counts> degrees;
  std::optional<Texture> texture;  // if the edges are known
  std::optional<double> nodes;     // of the whole network

  Counts pooled() const;
};

struct Recovery {
  DegreeBins bins;
  Numbers nodes;  // in each bin
  // Independent changes to log(nodes), each of one standard error. They include
  // the error of the method.
  std::vector<Numbers> deviations;

  // Adds the chance that the distribution is steeper or shallower throughout:
  // `error` is a standard error of its slope on logarithmic axes.
  void allow_tilt(double error);
  // Adds the chance that `other` is right, as so many standard errors away.
  void allow_for(const Numbers& other, double errors);
};

void scale_to(double nodes, Numbers& counts);

// A first guess: the degrees seen, stretched and smoothed, as so many nodes.
Inversion stretch(const DegreeBins& bins, const Counts& seen, double factor,
                  double nodes);

// `response` is that of the probe, for this sample.
Recovery recover_by_response(const Sample& sample, const Response& response);
Recovery recover_by_visits(const Sample& sample, VisitLaw law, Trust trust);

struct RecoveryJob {
  Settings probe;
  double seed;
  int threads;
  std::function<void(double)> report;  // a further share of the work is done
};

Recovery recover_by_simulation(const Sample& sample, const RecoveryJob& job);

// By the best way that the probe allows. `edges` are those seen, if known.
Recovery recover(Sample sample, std::optional<EdgeView> edges,
                 const RecoveryJob& job);

// The standard errors that the deviations give to a fit.
struct FitErrors {
  double gamma_error;
  double index_error;  // of the default method's index
};

// `fixed` has the k_min that the fit chose; `options` are as they were given.
FitErrors fit_errors(const Recovery& recovery, const FitOptions& options,
                     const FitOptions& fixed);

// The share of the nodes with an edge that have at least each degree, and the
// standard error of its logit.
struct AtLeast {
  Numbers share;
  Numbers logit_error;
};

AtLeast at_least(const Recovery& recovery, const Numbers& degrees);

}  // namespace tracebias
