#pragma once

// Finds stand-ins whose explorations look like the user's observation, by
// approximate Bayesian computation. The first round draws their traits from the
// prior. Each later one takes the closest so far, and moves their traits by a
// regression on the summaries (Beaumont, Zhang and Balding 2002). Main thread
// only.

#include "recovery/examples.h"
#include "recovery/stand_in.h"

namespace tracebias {

struct StandIn {
  Traits traits;
  Examples examples;
  Counts truth;    // the degrees of all its nodes
  Counts reached;  // the true degrees of those that showed an edge
  // From the user's observation: the root mean square of the gaps in the
  // summaries, each in standard deviations of the prior.
  double distance = 0;
  double weight = 0;
};

// Those that are close enough to count, closest first. There are none if the
// probe saw too little of nearly all stand-ins.
std::vector<StandIn> find_stand_ins(const Sample& sample,
                                    const Numbers& summaries,
                                    const RecoveryJob& job);

}  // namespace tracebias
