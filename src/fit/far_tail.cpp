#include "fit/far_tail.h"

#include <algorithm>
#include <cmath>

#include "fit/hazard.h"
#include "numeric/cholesky.h"

namespace tracebias {
namespace {

using Bins = std::vector<HazardBin>;

// The term (first + second / (k + 1)) / k of the local index.
struct Bend {
  double first;
  double second;

  double at(double k) const { return (first + second / (k + 1)) / k; }
};

// One way in which the local index can approach its limit xi. It is
// xi + mean + (a normal variable) * spread + waves + the effect of a cut.
struct Shape {
  Bend mean{};
  Bend spread{};
  double waves = 0;  // their size, as a share of the index
  double cut = 0;  // the share of nodes that a cap on degrees may have removed
  double log_prior = 0;
  bool may_start_late = true;  // whether it may leave out the lowest degrees
};

std::vector<Shape> shapes() {
  // These four are the expansions of known laws, and equally likely. A pure
  // power law with a body below it is a case of Waring's.
  Shape pure_power_law;
  pure_power_law.mean = {0.5, 0.33};
  pure_power_law.spread = {0, 0.05};
  pure_power_law.may_start_late = false;

  // Exact for preferential attachment. With xi = 0 it is the geometric law.
  Shape waring;
  waring.mean = {0.5, 0};
  waring.spread = {5, 0};

  // Poisson degrees whose means follow a power law have no bend.
  const Shape mixed_poisson;

  // Waring's law with edges lost. Theory's trees and samples lie on this line,
  // which leads from (1, 0) as less is kept.
  Shape thinned_waring;
  thinned_waring.mean = {0.1, 1.2};
  thinned_waring.spread = {0.3, -0.4};

  // The others are last resorts, at odds of 1 to 20.
  constexpr double kLastResort = -3;
  const auto capped_waring = [&](double waves) {
    Shape shape = waring;
    shape.waves = waves;
    shape.cut = 1e-4;
    shape.log_prior = kLastResort;
    return shape;
  };
  const auto any_bend = [&](double waves) {
    Shape shape;
    shape.spread = {100, 0};
    shape.waves = waves;
    shape.log_prior = kLastResort;
    return shape;
  };
  return {pure_power_law,
          waring,
          mixed_poisson,
          thinned_waring,
          capped_waring(/*waves=*/0),
          capped_waring(/*waves=*/0.01),
          any_bend(/*waves=*/0.1),
          any_bend(/*waves=*/0.3)};
}

// The three constants that were tuned, on the development panel of
// bench/estimators.R. The log odds against leaving a bin out of the tail:
constexpr double kBodyPenalty = 2.2;
// A bend that was rejected below the start has not vanished above it. This is
// the bias to expect, as a share of xi, if the start were at the very top.
constexpr double kLateStartBias = 0.08;
// The search tree of a network with loops loses more of its small nodes' edges
// than of its hubs', so over all the degrees that it shows it is shallower than
// its far tail. Any tree that no law fits whole is allowed this bias.
constexpr double kTreeBias = 0.11;

// With huge counts every law is rejected. A bin that is left out gets no credit
// for a fit closer than this share of its index.
constexpr double kCloseEnough = 0.002;

// A tail needs this many nodes, some from each network, and far more than a
// cap removed.
constexpr double kFewestInTail = 30;
constexpr double kFewestPerNetwork = 20;
constexpr double kTailPerCut = 100;

struct Candidate {
  double log_weight;
  double index;
  double variance;
  bool is_late;
};

// A network's largest hub follows no law, and pooling does not average that
// out.
double noise(const HazardBin& bin, double networks) {
  return bin.variance + square(bin.level * networks / bin.at_least);
}

// Pooling makes plain that the top few nodes of each network are special. Only
// their number is kept, unless the networks are tiny.
Bins without_founders(Bins bins, double networks) {
  constexpr double kFounders = 8;
  constexpr std::ptrdiff_t kFewestBins = 6;
  const auto end = bins.end() - std::min<std::ptrdiff_t>(
                                    kFewestBins, bins.end() - bins.begin());
  bins.erase(bins.begin(),
             std::find_if(bins.begin(), end, [&](const HazardBin& bin) {
               return bin.at_least > kFounders * (networks - 1);
             }));
  return bins;
}

// Waves lose their correlation as the ratio of two degrees falls.
Cholesky covariance(const Bins& bins, const Shape& shape, double networks) {
  std::vector<double> spread;
  std::vector<double> cut;
  for (const HazardBin& bin : bins) {
    spread.push_back(shape.spread.at(bin.degree));
    cut.push_back(shape.cut * bins.back().at_least * bin.per_node);
  }
  return {bins.size(), [&](std::size_t low, std::size_t high) {
            const HazardBin& a = bins[low];
            const HazardBin& b = bins[high];
            return spread[low] * spread[high] + cut[low] * cut[high] +
                   square(shape.waves) * a.level * b.level * a.degree /
                       b.degree +
                   (low == high ? noise(a, networks) : 0);
          }};
}

// Generalised least squares with a flat prior on xi. The bins come from the
// top, so one factorisation serves every start.
void add_candidates(const Bins& bins, const Shape& shape, double networks,
                    bool may_start_late, std::vector<Candidate>& candidates) {
  const Cholesky factor = covariance(bins, shape, networks);
  std::vector<double> unbent;
  for (const HazardBin& bin : bins)
    unbent.push_back(bin.index - shape.mean.at(bin.degree));
  const auto x = factor.whiten(std::vector<double>(bins.size(), 1.0));
  const auto y = factor.whiten(unbent);
  const double lowest = bins.back().degree;
  const double range = std::log(bins.front().degree / lowest);
  const double fewest =
      std::max({kFewestInTail, kFewestPerNetwork * networks,
                kTailPerCut * shape.cut * bins.back().at_least});

  double log_weight = shape.log_prior;
  double xx = 0;
  double xy = 0;
  double yy = 0;
  for (std::size_t i = 0; i < bins.size(); ++i) {
    const double left_out = std::max(std::sqrt(noise(bins[i], networks)),
                                     kCloseEnough * bins[i].level);
    log_weight += kBodyPenalty + std::log(left_out / factor.diagonal(i));
    xx += x[i] * x[i];
    xy += x[i] * y[i];
    yy += y[i] * y[i];
    const bool is_late = i + 1 < bins.size();
    if (is_late && (!may_start_late || bins[i].at_least < fewest)) continue;
    const double index = xy / xx;
    const double lateness =
        is_late ? std::log(bins[i].degree / lowest) / range : 0;
    candidates.push_back(
        {log_weight - (std::log(xx) + yy - index * xy) / 2, index,
         1 / xx + square(kLateStartBias * lateness * index), is_late});
  }
}

// A tree has one edge fewer than nodes.
bool are_trees(const Counts& counts, double networks) {
  return std::abs(counts.sum() / 2 - counts.total()) <= 2 * networks;
}

IndexEstimate average(const std::vector<Candidate>& candidates,
                      double late_bias) {
  double best = -kInfinity;
  for (const Candidate& one : candidates) best = std::max(best, one.log_weight);
  double total = 0;
  double sum = 0;
  double squares = 0;
  double late = 0;
  for (const Candidate& one : candidates) {
    if (std::isnan(one.log_weight)) continue;
    const double weight = std::exp(one.log_weight - best);
    total += weight;
    late += one.is_late ? weight : 0;
    sum += weight * one.index;
    squares += weight * (one.variance + square(one.index));
  }
  const double index = sum / total;
  const double variance = std::max(0.0, squares / total - square(index));
  return {index, std::sqrt(variance + square(late / total * late_bias * index)),
          std::sqrt(variance)};
}

}  // namespace

IndexEstimate fit_far_tail(const Tails& tails, double k_min, double networks) {
  const bool is_chosen = std::isnan(k_min);
  if (is_chosen) k_min = 1;
  if (!tails.can_fit(k_min)) return {};
  const Bins bins = without_founders(hazard_bins(tails, k_min), networks);
  std::vector<Candidate> candidates;
  for (const Shape& shape : shapes()) {
    add_candidates(bins, shape, networks, is_chosen && shape.may_start_late,
                   candidates);
  }
  return average(candidates,
                 are_trees(tails.counts(), networks) ? kTreeBias : 0);
}

}  // namespace tracebias
