#include "infer/recovery.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "numeric/special.h"

namespace tracebias {

Counts Sample::pooled() const {
  Tally tally;
  for (const Counts& counts : degrees) tally.add(counts);
  return tally.counts();
}

void Recovery::allow_tilt(double error) {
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

namespace {

// An edge list keeps a node that has only a loop, and loses the others that
// show no edge. Whatever the true degrees, keeping edges with this chance gives
// at least so many zeros, by the Cauchy-Schwarz inequality. Far fewer are not
// all, and so say nothing.
Counts without_stray_zeros(const Counts& seen, double kept) {
  const auto with = [&](double k) { return seen.between(k, k).total(); };
  const double fewest = with(1) / (2 * with(2) / with(1) + kept / (1 - kept));
  return with(0) < fewest / 2 ? seen.between(1, kInfinity) : seen;
}

}  // namespace

Recovery recover(Sample sample, std::optional<EdgeView> edges,
                 const RecoveryJob& job) {
  const auto probe = Probes::make(job.probe);
  const auto expected = probe->response({});
  // If the roles are not apart, the first keeps most, which gives the low
  // bound.
  for (std::size_t r = 0;
       expected && r < std::min(sample.degrees.size(), expected->roles.size());
       ++r)
    sample.degrees[r] =
        without_stray_zeros(sample.degrees[r], expected->roles[r].kept);
  // The first role's nodes can be counted if none was lost for having no edge.
  const Counts& first = sample.degrees.front();
  std::optional<double> drawn;
  if (sample.nodes && first.size() > 0 && expected &&
      expected->roles.size() == sample.degrees.size() && first.degree[0] == 0)
    drawn = first.total() / *sample.nodes;
  if (const auto response = probe->response(drawn))
    return recover_by_response(sample, *response);
  if (const auto law = probe->visit_law())
    return recover_by_visits(sample, *law, probe->trust());
  if (edges) sample.texture = measure_texture(*edges);
  return recover_by_simulation(sample, job);
}

// By central differences over half a deviation. A bin that is all but empty can
// have a huge one, so changes are bounded.
FitErrors fit_errors(const Recovery& recovery, const FitOptions& options,
                     const FitOptions& fixed) {
  FitErrors variance{0, 0};
  Rng unused(0, 0, Stage::kFit);
  for (const Numbers& deviation : recovery.deviations) {
    const auto fit_at = [&](double step) {
      Numbers nodes = recovery.nodes;
      for (std::size_t bin = 0; bin < nodes.size(); ++bin)
        nodes[bin] *= std::exp(std::clamp(step * deviation[bin], -2.0, 2.0));
      const Counts counts = recovery.bins.spread(nodes);
      return std::pair(
          fixed.is_default() ? 0
                             : fit_exponent(counts, fixed, unused).law.gamma,
          fit_far_tail(Tails(counts, kInfinity), options.k_min, 1).index);
    };
    const auto up = fit_at(0.5);
    const auto down = fit_at(-0.5);
    variance.gamma_error += square(up.first - down.first);
    variance.index_error += square(up.second - down.second);
    check_interrupt();
  }
  return {std::sqrt(variance.gamma_error), std::sqrt(variance.index_error)};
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
