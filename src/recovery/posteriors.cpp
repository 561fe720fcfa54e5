#include "recovery/posteriors.h"

#include <algorithm>
#include <cmath>

#include "numeric/special.h"

namespace tracebias {
namespace {

Counts posterior_of(double shown, const Group& group, const Counts& prior) {
  Counts posterior;
  for (std::size_t i = 0; i < prior.size(); ++i) {
    const double weight = prior.count[i] * group.chance(shown, prior.degree[i]);
    if (weight > 0) posterior.append(prior.degree[i], weight);
  }
  // Large degrees are lumped, and the likelihood may be narrower than a lump.
  if (posterior.size() == 0)
    posterior.append(std::round(shown / group.roles[0].kept), 1);
  return posterior;
}

double quantile(const Counts& counts, double share) {
  double left = share * counts.total();
  std::size_t i = 0;
  while (i + 1 < counts.size() && (left -= counts.count[i]) > 0) ++i;
  return counts.degree[i];
}

}  // namespace

void add_posteriors(const DegreeBins& bins, const Numbers& fitted,
                    const std::vector<Group>& groups, double share_seen,
                    double unseen, Recovery& recovery) {
  Counts prior{{0}, {fitted[0]}};
  const Counts linked = bins.spread(fitted);
  for (std::size_t i = 0; i < linked.size(); ++i)
    prior.append(linked.degree[i], linked.count[i]);
  Counts others = prior;  // the nodes that showed no edge
  for (double& count : others.count) count *= std::max(0.0, 1 - share_seen);
  Tally all;
  for (std::size_t g = 0; g < groups.size(); ++g) {
    const Group& group = groups[g];
    for (std::size_t i = 0; i < prior.size(); ++i)
      others.count[i] += prior.count[i] * group.chance(0, prior.degree[i]);
    for (std::size_t i = 0; i < group.seen.size(); ++i) {
      const double shown = group.seen.degree[i];
      Counts posterior = posterior_of(shown, group, prior);
      recovery.guesses[{static_cast<int>(g), shown}] = {
          std::expm1(posterior.mean([](double k) { return std::log1p(k); })),
          quantile(posterior, 0.025), quantile(posterior, 0.975)};
      scale_to(group.seen.count[i], posterior.count);
      if (shown > 0) all.add(posterior);
      check_interrupt();
    }
  }
  if (others.total() > 0) scale_to(std::max(0.0, unseen), others.count);
  all.add(others);
  recovery.counts = all.counts().between(1, kInfinity);
}

}  // namespace tracebias
