#pragma once

// With a fitted distribution as the prior, each node gets a posterior
// distribution of its true degree.

#include "recovery/recovery.h"
#include "recovery/thinning.h"

namespace tracebias {

// Nodes that can be told apart from the others: one role, or all if their roles
// are unknown.
struct Group {
  Counts seen;  // with the zeros that were listed
  std::vector<Thinning> roles;

  double chance(double shown, double k) const {
    double sum = 0;
    for (const Thinning& role : roles)
      sum += role.share * role.chance(shown, k);
    return sum;
  }
};

// Sets the `guesses` of `recovery`, and its `counts` to the sum of the
// posteriors. `fitted` has the nodes in each bin, `share_seen` of which have a
// role. So many are `unseen`: they showed no edge.
void add_posteriors(const DegreeBins& bins, const Numbers& fitted,
                    const std::vector<Group>& groups, double share_seen,
                    double unseen, Recovery& recovery);

}  // namespace tracebias
