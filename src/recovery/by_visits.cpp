// Recovery from a crawl that learns the whole degree of each node that it
// visits.

#include <algorithm>
#include <cmath>

#include "recovery/inclusion.h"
#include "recovery/invert.h"
#include "recovery/recovery.h"

namespace tracebias {
namespace {

// The change that moves the mean log degree by so many of its standard
// deviations.
Numbers tilt(const DegreeBins& bins, const Counts& counts, double shift) {
  constexpr double kLeastVariance = 1e-3;
  const double mean = counts.mean([](double k) { return std::log(k); });
  const double variance =
      counts.mean([&](double k) { return square(std::log(k) - mean); });
  Numbers change(bins.size(), 0.0);
  for (std::size_t bin = 1; bin < bins.size(); ++bin)
    change[bin] = shift * (std::log(bins.centre(bin)) - mean) /
                  std::sqrt(variance + kLeastVariance);
  return change;
}

// In a network such as a road map, a crawl covers one region well and never
// enters the rest. The share of the visited nodes' edges that lead to each
// other shows how large that region is. This is the log of the network's size
// over the region's.
double log_regions(const Counts& seen, double edges_among, double nodes) {
  // The edges by which nodes were found lead to visited ones in any network.
  const double found_by = 2 * seen.total();
  const double region_ends =
      found_by +
      square(seen.sum() - found_by) / std::max(1.0, 2 * edges_among - found_by);
  const double region =
      Inclusion{0, 1}.with_ends(region_ends, seen).add_unseen(seen).total();
  const double estimate = std::max(0.0, std::log(nodes / region));
  // Triangles alone give estimates of up to about 1.
  return estimate * square(estimate) / (1 + square(estimate));
}

// The change in the estimate if the crawl covered fewer nodes, by this standard
// error of the log. The effect starts slowly, so it is taken at two standard
// errors.
Numbers smaller_region(const DegreeBins& bins, const Counts& visits,
                       double region, double error) {
  const Inclusion taken = Inclusion{0, 1}.adding_up_to(region, visits);
  const Inclusion other =
      taken.adding_up_to(region * std::exp(-2 * error), visits);
  Numbers change(bins.size(), 0.0);
  for (std::size_t bin = 1; bin < bins.size(); ++bin)
    change[bin] = std::log(taken.chance(bins.centre(bin)) /
                           other.chance(bins.centre(bin))) /
                  2;
  return change;
}

}  // namespace

Recovery recover_by_visits(const Sample& sample, VisitLaw law) {
  const Counts seen = sample.degrees.between(1, kInfinity);
  const double nodes = sample.nodes.value();
  const double regions =
      sample.edge_count ? std::exp(log_regions(seen, *sample.edge_count, nodes))
                        : 1;
  const DegreeBins bins(std::min(nodes - 1, 2 * seen.degree.back()),
                        DegreeBins::kCoarse, seen);
  const Numbers counts = bins.gather(seen);

  // The few visits to small degrees weigh most, so the rate is solved again
  // once they are smoothed.
  Inversion fit = first_guess(bins, seen, 1, nodes / regions);
  Inclusion inclusion{0, 1};
  std::vector<Measurement> data;
  Counts visits = seen;
  for (int pass = 0; pass < 2; ++pass) {
    inclusion = inclusion.adding_up_to(nodes / regions, visits);
    data.clear();
    for (std::size_t bin = 1; bin < bins.size(); ++bin) {
      data.push_back({counts[bin], Numbers(bins.size(), 0.0)});
      data.back().chance[bin] = inclusion.chance(bins.centre(bin));
    }
    fit = invert(bins, data, fit);
    visits = {};
    for (std::size_t bin = 1; bin < bins.size(); ++bin)
      visits.append(bins.centre(bin),
                    fit.nodes[bin] * inclusion.chance(bins.centre(bin)));
  }

  // Only the nodes that were not visited need estimating.
  Counts unseen = bins.spread(fit.nodes);
  for (std::size_t i = 0; i < unseen.size(); ++i)
    unseen.count[i] *= regions - inclusion.chance(unseen.degree[i]) + 1e-12;
  scale_to(std::max(0.0, nodes - seen.total()), unseen.count);
  Tally all;
  all.add(seen);
  all.add(unseen);

  Recovery recovery;
  recovery.counts = all.counts();
  recovery.nodes = nodes;
  for (const double k : seen.degree) recovery.guesses[{0, k}] = {k, k, k};
  recovery.bin_starts = bins.starts();
  recovery.deviations = fit.deviations;
  recovery.deviations.push_back(smoothing_bias(bins, data, fit));
  // Without the edges the region is unknown, and the sparser a network is, the
  // smaller it may be: on real networks, log_regions() is about 4 over the mean
  // degree seen.
  const double region_error = sample.edge_count ? 0.2 + std::log(regions) / 4
                                                : 4 * seen.total() / seen.sum();
  recovery.deviations.push_back(
      smaller_region(bins, visits, nodes / regions, region_error));
  // bench/band.R takes this one to be the last.
  recovery.deviations.push_back(
      tilt(bins, recovery.counts, law.shift_error * unseen.total() / nodes));
  return recovery;
}

}  // namespace tracebias
