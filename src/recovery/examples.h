#pragma once

// An observation in the form that recovery by simulation learns from, and
// applies what it has learnt to. The user's and the stand-ins' are described by
// the same code.

#include "recovery/node_features.h"
#include "recovery/recovery.h"

namespace tracebias {

// The nodes that showed an edge, or some of them, a row each.
struct Examples {
  NodeFeatures features;
  Numbers seen;    // the degree that it showed; a row with 0 is to be skipped
  Numbers weight;  // how many nodes it stands for
  Numbers truth;   // its true degree, in a stand-in
  // Of the observation as a whole, to tell which stand-ins are like the user's
  // network.
  Numbers summaries;
};

// `sample` must have a node with an edge.
Examples describe_sample(const Sample& sample);

// At most about so many rows, among which hubs are more likely to be.
Examples thin_out(const Examples& all, double most, Rng& rng);

}  // namespace tracebias
