#include "recovery/recovery.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "numeric/special.h"
#include "support/error.h"

namespace tracebias {

void Recovery::allow_for_slope(double error) {
  double centre = 0;
  double linked = 0;
  for (std::size_t bin = 1; bin < bins.size(); ++bin) {
    centre += nodes[bin] * std::log(bins.centre(bin));
    linked += nodes[bin];
  }
  Numbers tilt(bins.size(), 0.0);
  for (std::size_t bin = 1; bin < bins.size(); ++bin)
    tilt[bin] = error * (std::log(bins.centre(bin)) - centre / linked);
  deviations.push_back(tilt);
}

void Recovery::allow_for(const Numbers& other, double errors) {
  constexpr double kFewNodes = 0.01;
  Numbers change(bins.size(), 0.0);
  for (std::size_t bin = 1; bin < bins.size(); ++bin)
    change[bin] =
        std::log((other[bin] + kFewNodes) / (nodes[bin] + kFewNodes)) / errors;
  deviations.push_back(change);
}

void scale_to(double nodes, Numbers& counts) {
  const double scale = nodes / total(counts);
  for (double& count : counts) count *= scale;
}

Inversion stretch(const DegreeBins& bins, const Counts& seen, double factor,
                  double nodes) {
  // Each degree becomes a bump that falls as k^-2 above it and as k below.
  const Numbers binned = bins.gather(seen);
  Numbers guess(bins.size(), 0.0);
  for (std::size_t from = 1; from < bins.size(); ++from) {
    if (binned[from] == 0) continue;
    const double centre = factor * bins.centre(from);
    for (std::size_t bin = 1; bin < bins.size(); ++bin) {
      const double ratio = bins.centre(bin) / centre;
      guess[bin] +=
          binned[from] * bins.width(bin) / centre / (1 + square(square(ratio)));
    }
  }
  scale_to(nodes, guess);
  return {guess, 1, 0, {}};
}

Recovery recover(const Sample& sample, const RecoveryJob& job) {
  const auto probe = Probes::make(job.probe);
  const auto response = probe->response({});
  if (sample.is_directed && !(response && response->holds_with_directions))
    throw tracebias_error(
        "With directions, only samples of edges or nodes can be recovered: "
        "what other probes reach "
        "depends on edges that they cannot see. To ignore directions, use "
        "as_network(x, FALSE).");
  if (response) return recover_by_response(sample, *probe);
  if (const auto law = probe->visit_law())
    return recover_by_visits(sample, *law, probe->tuning());
  return recover_by_simulation(sample, job);
}

AtLeast at_least(const Recovery& recovery, const Numbers& degrees) {
  const DegreeBins& bins = recovery.bins;
  const Numbers& nodes = recovery.nodes;
  // Sums over the bins from each one up, of nodes times a weight.
  const auto sums_from = [&](const Numbers& weights) {
    Numbers sums(bins.size() + 1, 0.0);
    for (std::size_t bin = bins.size(); bin-- > 1;)
      sums[bin] = sums[bin + 1] + nodes[bin] * weights[bin];
    return sums;
  };
  const Numbers above = sums_from(Numbers(bins.size(), 1.0));
  Numbers variance(bins.size() + 1, 0.0);  // at the first degree of each bin
  for (const Numbers& deviation : recovery.deviations) {
    const Numbers moved = sums_from(deviation);
    for (std::size_t bin = 2; bin < bins.size(); ++bin) {
      const double below = above[1] - above[bin];
      if (below > 0 && above[bin] > 0)
        variance[bin] +=
            square(moved[bin] / above[bin] - (moved[1] - moved[bin]) / below);
    }
  }
  variance.back() = variance[bins.size() - 1];

  const Counts fine = bins.spread(nodes);
  Numbers from_here(fine.size() + 1, 0.0);
  std::partial_sum(fine.count.rbegin(), fine.count.rend(),
                   from_here.rbegin() + 1);
  AtLeast result;
  for (const double k : degrees) {
    const auto at = std::lower_bound(fine.degree.begin(), fine.degree.end(), k);
    result.share.push_back(from_here[at - fine.degree.begin()] / from_here[0]);
    const std::size_t bin = bins.of(k);
    const double part = std::min(1.0, (k - bins.first(bin)) / bins.width(bin));
    result.logit_error.push_back(
        std::sqrt((1 - part) * variance[bin] + part * variance[bin + 1]));
  }
  return result;
}

}  // namespace tracebias
