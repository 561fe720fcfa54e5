// Recovery where the probe's Response is known. A smooth distribution is fitted
// to the counts. With that as the prior, each node that was seen gets a
// posterior distribution of its true degree, and the estimate is their sum,
// plus the nodes that showed nothing.

#include <algorithm>
#include <cmath>

#include "numeric/special.h"
#include "recovery/invert.h"
#include "recovery/posteriors.h"
#include "recovery/recovery.h"
#include "recovery/roles.h"
#include "support/error.h"

namespace tracebias {
namespace {

class ResponseFit {
 public:
  ResponseFit(std::vector<Counts> tables, Response response, const Counts& seen,
              std::optional<double> nodes)
      : tables_(std::move(tables)),
        response_(std::move(response)),
        seen_(seen.between(1, kInfinity)),
        kept_(mean_kept(response_)),
        bins_(make_bins(nodes)),
        nodes_(nodes),
        fit_(first_guess(
            bins_, seen_, 1 / kept_,
            nodes.value_or(seen_.total() / response_.share_seen()))) {
    // False edges are shared among all nodes, so without n they need its
    // estimate.
    const int passes = !nodes && response_.false_share > 0 ? 3 : 1;
    for (int pass = 0; pass < passes; ++pass) refit();
    // People list the nodes that showed nothing either all, or only a few by
    // accident, such as those with a loop. All of them give the size.
    const double zeros = seen.total() - seen_.total();
    if (!nodes && zeros > expected_zeros() / 2 && zeros > 0) {
      nodes_ = seen.total() / response_.share_seen();
      refit();
    }
    if (nodes_) weigh_isolates();
    is_size_certain_ = nodes_ && *nodes_ <= seen.total();
  }

  void fill(Recovery& recovery) const {
    recovery.nodes = nodes_.value_or(total(fit_.nodes));
    recovery.misfit = misfit();
    recovery.has_false_edges = response_.false_share > 0;
    recovery.mean_degree = std::min(
        std::max(recovery.nodes - 1, seen_.degree.back()),
        seen_.sum() / response_.edges_per_true_edge() / recovery.nodes);
    recovery.mean_degree_error = error_of_mean_degree();
    add_posteriors(bins_, fit_.nodes, groups_, response_.share_seen(),
                   recovery.nodes - seen_.total(), recovery);
    constexpr double kLeastShareShowing = 0.2;
    if (!nodes_ && seen_.total() < kLeastShareShowing * response_.share_seen() *
                                       recovery.nodes)
      recovery.limit = "too few nodes show an edge to tell how many show none";
    if (is_unresolved(recovery.counts))
      recovery.limit =
          "the degrees are so alike that chance in the sample hides how they "
          "differ";
    recovery.bin_starts = bins_.starts();
    recovery.deviations = deviations();
  }

 private:
  // A size that the data do not confirm is taken as known to about this share.
  static constexpr double kDoubtOfSize = 0.03;

  static double mean_kept(const Response& response) {
    return response.edges_per_true_edge() * (1 - response.false_share) /
           response.share_seen();
  }

  DegreeBins make_bins(std::optional<double> nodes) const {
    constexpr double kHighestDegree = 1e10;
    // Room for the largest degree to have been thinned with bad luck.
    const double largest = seen_.degree.back();
    const double highest =
        std::min(std::max(largest, nodes.value_or(kInfinity) - 1),
                 std::ceil((1.3 * largest + 5 * std::sqrt(largest)) / kept_));
    if (highest > kHighestDegree)
      throw tracebias_error(
          "Through this `probe`, the degrees of `x` stand for true ones past " +
          show_number(kHighestDegree) + ". See ?tracebias_limits.");
    Counts expected = seen_;
    for (double& k : expected.degree) k /= kept_;
    return {highest, DegreeBins::kCoarse, expected};
  }

  std::vector<Group> groups(const Response& response, double nodes) const {
    std::vector<Group> all;
    for (const Counts& table : tables_) all.push_back({table, {}});
    for (std::size_t r = 0; r < response.roles.size(); ++r) {
      const Role role = response.roles[r];
      const double false_edges = role.false_ends * seen_.sum() / nodes;
      if (false_edges > 10 * seen_.degree.back())
        throw tracebias_error(
            "Through this `probe`, some nodes would have far more false edges "
            "than any node of `x` has.");
      all[all.size() > 1 ? r : 0].roles.push_back(
          {role.share, role.kept, false_edge_chances(false_edges)});
    }
    return all;
  }

  // The positive degrees of each group and, if the size is known, all the other
  // nodes.
  std::vector<Measurement> measurements(const std::vector<Group>& groups,
                                        std::optional<double> nodes) const {
    std::vector<Measurement> data;
    for (const Group& group : groups) {
      const Numbers counts = bins_.gather(group.seen);
      const std::size_t first = data.size();
      for (std::size_t shown = 1; shown < bins_.size(); ++shown)
        data.push_back({counts[shown], Numbers(bins_.size(), 0.0)});
      for (const Thinning& role : group.roles) {
        for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
          const Numbers chances = role.chances(bins_, bin);
          for (std::size_t shown = 1; shown < bins_.size(); ++shown)
            data[first + shown - 1].chance[bin] += role.share * chances[shown];
        }
      }
    }
    if (!nodes) return data;
    Measurement others{std::max(0.0, *nodes - seen_.total()),
                       Numbers(bins_.size(), 1.0)};
    for (const Measurement& row : data) {
      for (std::size_t bin = 0; bin < bins_.size(); ++bin)
        others.chance[bin] =
            std::max(0.0, others.chance[bin] - row.chance[bin]);
    }
    data.push_back(others);
    return data;
  }

  void refit() {
    groups_ = groups(response_, nodes_.value_or(total(fit_.nodes)));
    data_ = measurements(groups_, nodes_);
    fit_ = invert(bins_, data_, fit_);
  }

  double expected_zeros() const {
    double sum = 0;
    for (const Group& group : groups_) {
      for (std::size_t bin = 1; bin < bins_.size(); ++bin)
        sum += fit_.nodes[bin] * group.chance(0, std::round(bins_.centre(bin)));
    }
    return sum;
  }

  // Most networks are listed by their edges and have no node without one, so
  // that is believed until the data speak against it.
  void weigh_isolates() {
    constexpr double kLogOddsAgainst = 3;  // 1 to 20
    // Starts from the distribution that the edges alone suggest.
    Inversion with = invert(bins_, measurements(groups_, std::nullopt), fit_);
    with.nodes[0] =
        std::max(*nodes_ - total(with.nodes), with.nodes[1] / 2 + 1);
    with = invert(bins_, data_, with);
    // The prior is even in the share of such nodes.
    const double log_odds = with.log_evidence +
                            std::log(with.nodes[0] / total(with.nodes)) +
                            kHalfLogTwoPi - fit_.log_evidence - kLogOddsAgainst;
    if (log_odds > 0) std::swap(with, fit_);
    doubt_of_isolates_ = log_change(fit_.nodes, with.nodes);
    for (double& change : doubt_of_isolates_)
      change /= std::sqrt(1 + std::exp(std::min(700.0, std::abs(log_odds))));
  }

  // The largest gap between the distributions of the degrees seen and of those
  // that the fit expects, over what chance and the bins can explain.
  double misfit() const {
    constexpr double kGapAllowed = 0.08;
    double gap = 0;
    double largest = 0;
    for (const Measurement& row : data_) {
      gap += row.count - dot(row.chance, fit_.nodes);
      largest = std::max(largest, std::abs(gap));
    }
    return largest /
           (kGapAllowed * seen_.total() + 2 * std::sqrt(seen_.total()));
  }

  // Which hubs are in a sample of nodes changes what all the others show. This
  // is the relative standard error of the share of all edge ends that lie in
  // the sample.
  double error_of_edge_share(double share) const {
    double ends = 0;
    double squares = 0;
    for (std::size_t bin = 1; bin < bins_.size(); ++bin) {
      ends += fit_.nodes[bin] * bins_.centre(bin);
      squares += fit_.nodes[bin] * square(bins_.centre(bin));
    }
    return std::sqrt(squares * (1 - share) / share) / ends;
  }

  double error_of_mean_degree() const {
    const double found =
        response_.edges_per_true_edge() * (1 - response_.false_share);
    double variance = (1 - found + response_.false_share) / (seen_.sum() / 2);
    // Where nodes with no role are unseen, an edge needs both of its ends
    // drawn.
    if (const double share = response_.roles[0].share; share < 1)
      variance += square((response_.share_seen() < 1 ? 2 : 1) *
                         error_of_edge_share(share));
    if (nodes_ && !is_size_certain_) variance += square(kDoubtOfSize);
    return std::sqrt(variance);
  }

  // The smoothing would decide the shape of a peak that is far narrower than
  // the noise.
  bool is_unresolved(const Counts& counts) const {
    const double mean = counts.sum() / counts.total();
    const double variance =
        counts.mean([&](double k) { return square(k - mean); });
    const double noise = mean * (1 - kept_) / kept_;
    return variance < std::min(noise / 9, square(0.15 * mean));
  }

  std::vector<Numbers> deviations() const {
    // With no size, the nodes that showed nothing are extrapolated. Real
    // distributions bend about as much as this smoothing allows, even where the
    // data show no bend.
    constexpr double kRealSmoothing = 0.5;
    Inversion loose = fit_;
    if (!nodes_ && fit_.smoothing > kRealSmoothing) {
      loose.smoothing = kRealSmoothing;
      loose = invert(bins_, data_, loose, /*is_smoothing_fixed=*/true);
    }
    std::vector<Numbers> all = loose.deviations;
    all.push_back(smoothing_bias(bins_, data_, fit_));
    const auto add_refit = [&](const Response& response,
                               std::optional<double> nodes) {
      const auto data =
          measurements(groups(response, total(fit_.nodes)), nodes);
      all.push_back(log_change(
          fit_.nodes,
          invert(bins_, data, fit_, /*is_smoothing_fixed=*/true).nodes));
    };
    if (nodes_) all.push_back(doubt_of_isolates_);
    if (nodes_ && !is_size_certain_)
      add_refit(response_, *nodes_ * (1 + kDoubtOfSize));
    if (const double share = response_.roles[0].share; share < 1) {
      Response with_fewer_hubs = response_;
      for (Role& role : with_fewer_hubs.roles)
        role.kept *= std::exp(-error_of_edge_share(share));
      add_refit(with_fewer_hubs, nodes_);
    }
    return all;
  }

  std::vector<Counts> tables_;
  Response response_;
  Counts seen_;  // the positive degrees
  double kept_;
  DegreeBins bins_;
  std::optional<double> nodes_;
  bool is_size_certain_ = false;
  Inversion fit_;
  std::vector<Group> groups_;
  std::vector<Measurement> data_;
  Numbers doubt_of_isolates_;
};

}  // namespace

Recovery recover_by_response(const Sample& sample, const Probe& probe) {
  Recovery recovery;
  const Response expected = *probe.response({});
  const auto tables =
      split_by_role(sample, expected.roles.size(), recovery.classes);
  const Response response =
      *probe.response(share_drawn(tables, expected, sample.nodes));
  ResponseFit(tables, response, sample.degrees, sample.nodes).fill(recovery);
  return recovery;
}

}  // namespace tracebias
