// Recovery where the probe's response is known.

#include <algorithm>
#include <cmath>

#include "numeric/special.h"
#include "recovery/recovery.h"
#include "support/error.h"

namespace tracebias {
namespace {

// Adds `weight` times the binomial's chance of each bin, walking out from its
// mode, or as a normal distribution where it is wide.
void add_binomial(const DegreeBins& bins, double trials, double p,
                  double weight, Numbers& chances) {
  constexpr double kNegligible = 1e-10;
  constexpr double kWidestExact = 12;
  const double mean = trials * p;
  const double spread = std::sqrt(mean * (1 - p));
  if (p == 1 || spread > kWidestExact) {
    const auto below = [&](double k) {
      return std::erfc((mean - k + 0.5) / (spread + 1e-9) / std::sqrt(2)) / 2;
    };
    for (std::size_t bin = bins.of(std::max(0.0, mean - 7 * spread));
         bin <= bins.of(mean + 7 * spread); ++bin)
      chances[bin] +=
          weight * (below(bins.last(bin) + 1) - below(bins.first(bin)));
    return;
  }
  const double mode = std::floor(mean);
  const double peak = std::exp(log_choose(trials, mode) + mode * std::log(p) +
                               (trials - mode) * std::log1p(-p));
  const double odds = p / (1 - p);
  std::size_t bin = bins.of(mode);
  double term = peak;
  for (auto k = static_cast<std::int64_t>(mode); term > kNegligible; ++k) {
    const auto j = static_cast<double>(k);
    if (j > bins.last(bin) && bin + 1 < bins.size()) ++bin;
    chances[bin] += weight * term;
    term *= odds * (trials - j) / (j + 1);
  }
  bin = bins.of(mode);
  term = peak;
  for (auto k = static_cast<std::int64_t>(mode); k > 0 && term > kNegligible;
       --k) {
    const auto j = static_cast<double>(k);
    term *= j / (odds * (trials - j + 1));
    if (j - 1 < bins.first(bin)) --bin;
    chances[bin] += weight * term;
  }
}

// The chance of each bin of observed degree, for a node of one true bin, whose
// degrees are taken to fall as k^-2.
Numbers thinned(const DegreeBins& bins, std::size_t bin, double kept) {
  constexpr double kMostPoints = 5;
  Numbers chances(bins.size(), 0.0);
  if (bin == 0 || kept == 0) {
    chances[0] = 1;
    return chances;
  }
  const int points = static_cast<int>(std::min(kMostPoints, bins.width(bin)));
  double weights = 0;
  for (int i = 0; i < points; ++i) {
    const double k =
        std::floor(bins.first(bin) + (i + 0.5) * bins.width(bin) / points);
    add_binomial(bins, k, kept, 1 / square(k), chances);
    weights += 1 / square(k);
  }
  for (double& chance : chances) chance /= weights;
  return chances;
}

// The same chances, with a random number of false edges added.
Numbers with_false_edges(const DegreeBins& bins, const Numbers& chances,
                         const Numbers& extra) {
  constexpr int kPoints = 5;
  if (extra.size() == 1) return chances;
  Numbers sum(bins.size(), 0.0);
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    for (int i = 0; i < kPoints && chances[bin] > 0; ++i) {
      double k =
          std::floor(bins.first(bin) + (i + 0.5) * bins.width(bin) / kPoints);
      for (const double chance : extra)
        sum[bins.of(k++)] += chances[bin] * chance / kPoints;
    }
  }
  return sum;
}

// An edge list keeps a node that has only a loop, and loses the others that
// show no edge. Whatever the true degrees, keeping edges with this chance gives
// at least so many zeros, by the Cauchy-Schwarz inequality. Far fewer are not
// all, and so say nothing.
Counts without_stray_zeros(const Counts& seen, double kept) {
  const auto with = [&](double k) { return seen.between(k, k).total(); };
  const double fewest = with(1) / (2 * with(2) / with(1) + kept / (1 - kept));
  return with(0) < fewest / 2 ? seen.between(1, kInfinity) : seen;
}

// The degrees seen in each of the probe's roles, or in one table if it is not
// known which node had which.
struct DegreesByRole {
  std::vector<Counts> degrees;
  std::optional<double> nodes;  // of the whole network

  Counts pooled() const {
    Tally tally;
    for (const Counts& counts : degrees) tally.add(counts);
    return tally.counts();
  }
};

DegreesByRole split_by_role(const Sample& sample, const Response& response) {
  DegreesByRole split{{sample.degrees}, sample.nodes};
  const auto role = sample.records.nodes.find("role");
  if (role != sample.records.nodes.end() && response.roles.size() > 1) {
    Buffer<Node> degree(sample.edges->nodes);
    count_degrees(*sample.edges, degree.data());
    std::map<double, Tally> tallies;
    for_each_index(degree.size(), [&](std::size_t node) {
      tallies[role->second.values[node]].add(degree[node]);
    });
    if (tallies.size() == response.roles.size()) {
      split.degrees.clear();
      for (const auto& [number, tally] : tallies)
        split.degrees.push_back(tally.counts());
    }
  }
  // In one table, the first role keeps most, which gives the low bound.
  for (std::size_t r = 0; r < split.degrees.size(); ++r)
    split.degrees[r] =
        without_stray_zeros(split.degrees[r], response.roles[r].kept);
  return split;
}

// The share of all nodes that had the first role. They can be counted if none
// was lost for having no edge.
std::optional<double> share_drawn(const DegreesByRole& sample,
                                  const Response& response) {
  const Counts& first = sample.degrees.front();
  if (!sample.nodes || first.size() == 0 || first.degree[0] > 0 ||
      response.roles.size() != sample.degrees.size())
    return {};
  return first.total() / *sample.nodes;
}

// An edge list leaves out the nodes with no edge, so a role with no zeros is
// taken to have lost them. They then count as unseen, as they do where all the
// unseen must be zeros.
std::vector<Measurement> measurements(const DegreeBins& bins,
                                      const DegreesByRole& sample,
                                      const Response& response) {
  const bool are_apart = sample.degrees.size() == response.roles.size();
  const Counts all = sample.pooled();
  const double mean_seen = all.sum() / sample.nodes.value_or(all.total());
  std::vector<Measurement> data;
  for (const Counts& counts : sample.degrees) {
    for (const double count : bins.gather(counts))
      data.push_back({count, Numbers(bins.size(), 0.0)});
  }
  for (std::size_t r = 0; r < response.roles.size(); ++r) {
    const Role role = response.roles[r];
    if (role.false_ends * mean_seen > 10 * all.degree.back())
      throw tracebias_error(
          "With so few `baits` and this `false_rate`, each bait would have far "
          "more false edges than any node has.");
    const Numbers extra = false_edge_chances(role.false_ends * mean_seen);
    for (std::size_t bin = 0; bin < bins.size(); ++bin) {
      const Numbers chances =
          with_false_edges(bins, thinned(bins, bin, role.kept), extra);
      for (std::size_t seen = 0; seen < bins.size(); ++seen)
        data[(are_apart ? r * bins.size() : 0) + seen].chance[bin] +=
            role.share * chances[seen];
    }
  }
  for (std::size_t r = sample.degrees.size(); r-- > 0;) {
    const auto zeros =
        data.begin() + static_cast<std::ptrdiff_t>(r * bins.size());
    if (zeros->count == 0 || (sample.nodes && response.roles[0].share == 1))
      data.erase(zeros);
  }
  if (!sample.nodes) return data;
  Measurement unseen{*sample.nodes, Numbers(bins.size(), 1.0)};
  for (const Measurement& row : data) {
    unseen.count -= row.count;
    for (std::size_t bin = 0; bin < bins.size(); ++bin)
      unseen.chance[bin] = std::max(0.0, unseen.chance[bin] - row.chance[bin]);
  }
  data.push_back(unseen);
  return data;
}

// Most networks are listed by their edges and have no node without one, so that
// is believed until the data speak against it.
Recovery with_or_without_isolates(const DegreeBins& bins,
                                  const std::vector<Measurement>& data,
                                  const Inversion& without) {
  constexpr double kLogOddsAgainst = 3;  // 1 to 20
  Inversion with = without;
  with.nodes[0] = with.nodes[1] / 2;
  with = invert(bins, data, with);
  // The prior is even in the share of such nodes.
  const double log_odds =
      with.log_evidence + std::log(with.nodes[0] / total(with.nodes)) +
      kHalfLogTwoPi - without.log_evidence - kLogOddsAgainst;
  const Inversion& best = log_odds > 0 ? with : without;
  Recovery recovery{bins, best.nodes, best.deviations};
  const double doubt = 1 / (1 + std::exp(std::abs(log_odds)));
  if (doubt > 0)
    recovery.allow_for((log_odds > 0 ? without : with).nodes,
                       1 / std::sqrt(doubt));
  return recovery;
}

// Which hubs are in a sample of nodes changes what all the others show. This is
// the relative standard error of the share of all edge ends in the sample.
double error_of_edge_share(const Recovery& recovery, double share) {
  double ends = 0;
  double squares = 0;
  for (std::size_t bin = 1; bin < recovery.bins.size(); ++bin) {
    ends += recovery.nodes[bin] * recovery.bins.centre(bin);
    squares += recovery.nodes[bin] * square(recovery.bins.centre(bin));
  }
  return std::sqrt(squares * (1 - share) / share) / ends;
}

}  // namespace

Recovery recover_by_response(const Sample& observed, const Probe& probe) {
  const Response expected = *probe.response({});
  if (expected.edges_per_true_edge() == 0)
    throw tracebias_error("`probe` sees no edge, so it cannot have given `x`.");
  const DegreesByRole sample = split_by_role(observed, expected);
  const Response response = *probe.response(share_drawn(sample, expected));
  const Counts seen = sample.pooled();
  double kept = 0;
  for (const Role& role : response.roles)
    kept += role.kept * role.share / response.share_seen();
  // Room for the largest degree to have been thinned with bad luck.
  const double largest = seen.degree.back();
  const DegreeBins bins(
      std::min(std::max(largest, sample.nodes.value_or(kInfinity) - 1),
               std::ceil((1.3 * largest + 5 * std::sqrt(largest)) / kept)));
  const std::vector<Measurement> data = measurements(bins, sample, response);
  const Inversion start =
      stretch(bins, seen, 1 / kept,
              sample.nodes.value_or(seen.total() / response.share_seen()));
  Inversion fit = invert(bins, data, start);
  const bool counts_isolates = sample.nodes || seen.degree[0] == 0;
  Recovery recovery = counts_isolates
                          ? with_or_without_isolates(bins, data, fit)
                          : Recovery{bins, fit.nodes, fit.deviations};
  const double share = response.roles[0].share;
  if (share < 1) {
    Response with_fewer_hubs = response;
    for (Role& role : with_fewer_hubs.roles)
      role.kept *= std::exp(-error_of_edge_share(recovery, share));
    fit.nodes = recovery.nodes;
    recovery.allow_for(
        invert(bins, measurements(bins, sample, with_fewer_hubs), fit, true)
            .nodes,
        1);
  }
  return recovery;
}

Recovery recover_by_visits(const Sample& sample, VisitLaw law,
                           RecoveryTuning tuning) {
  const Counts seen = sample.degrees.between(1, kInfinity);
  const double nodes = sample.nodes.value_or(seen.total() / law.share);
  const DegreeBins bins(std::min(nodes - 1, 2 * seen.degree.back()));
  const Numbers counts = bins.gather(seen);
  const auto visit_chance = [&](std::size_t bin, double log_rate) {
    return -std::expm1(-std::exp(log_rate) * bins.centre(bin));
  };
  // The rate at which these visits stand for all the nodes.
  const auto solve_rate = [&](const Numbers& visits) {
    return bisect(
        [&](double log_rate) {
          double sum = 0;
          for (std::size_t bin = 1; bin < bins.size(); ++bin)
            sum += visits[bin] / visit_chance(bin, log_rate);
          return nodes - sum;
        },
        /*low=*/-40, /*high=*/4, /*steps=*/20);
  };
  // The few visits to small degrees weigh most, so the rate is solved again
  // once they are smoothed.
  Inversion fit = stretch(bins, seen, 1, nodes);
  Numbers visits = counts;
  for (int pass = 0; pass < 2; ++pass) {
    const double log_rate = solve_rate(visits);
    std::vector<Measurement> data;
    for (std::size_t bin = 1; bin < bins.size(); ++bin) {
      data.push_back({counts[bin], Numbers(bins.size(), 0.0)});
      data.back().chance[bin] = visit_chance(bin, log_rate);
    }
    fit = invert(bins, data, fit);
    for (std::size_t bin = 1; bin < bins.size(); ++bin)
      visits[bin] = fit.nodes[bin] * visit_chance(bin, log_rate);
  }
  scale_to(nodes, fit.nodes);
  Recovery recovery{bins, fit.nodes, fit.deviations};
  recovery.allow_for_slope(tuning.slope_error *
                           std::max(0.0, 1 - seen.total() / nodes));
  return recovery;
}

}  // namespace tracebias
