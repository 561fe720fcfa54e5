// Recovery where the probe's effect depends on the network. The probe explores
// stand-ins that are like the user's network. From them we learn the true
// degree of a node that was seen, and the chance that a node of each degree is
// seen at all. What was learnt is then applied to each stand-in too, to show
// how far it errs.

#include <algorithm>
#include <cmath>

#include "numeric/special.h"
#include "recovery/degree_regression.h"
#include "recovery/inclusion.h"

namespace tracebias {
namespace {

// The regression of cloglog(share reached) on the log degree.
Inclusion learn_inclusion(const std::vector<StandIn>& stand_ins) {
  const DegreeBins bins(kMaxSize, DegreeBins::kCoarse);
  Numbers all(bins.size(), 0.0);
  Numbers reached(bins.size(), 0.0);
  for (const StandIn& one : stand_ins) {
    const Numbers own = bins.gather(one.truth);
    const Numbers own_reached = bins.gather(one.reached);
    for (std::size_t bin = 1; bin < bins.size(); ++bin) {
      all[bin] += one.weight * own[bin];
      reached[bin] += one.weight * own_reached[bin];
    }
  }
  Matrix log_degrees{1, {}};
  Matrix log_rates{1, {}};
  Numbers weights;
  for (std::size_t bin = 1; bin < bins.size(); ++bin) {
    if (all[bin] == 0) continue;
    const double share = (reached[bin] + 0.5) / (all[bin] + 1);
    const double rate = -std::log1p(-share);
    log_degrees.values.push_back(std::log(bins.centre(bin)));
    log_rates.values.push_back(std::log(rate));
    weights.push_back(all[bin] * square(rate) * (1 - share) / share);
  }
  const LinearFit line =
      ridge_regression(log_degrees, log_rates, weights, {1e-3})[0];
  return {line.intercept, std::clamp(line.slopes[0], 0.0, 2.0)};
}

double weighted_median(std::vector<std::pair<double, double>> values) {
  std::sort(values.begin(), values.end());
  double left = 0;
  for (const auto& value : values) left += value.second / 2;
  return std::find_if(
             values.begin(), values.end(),
             [&](const auto& value) { return (left -= value.second) <= 0; })
      ->first;
}

// Of the nodes that show no edge, the share that have none.
double typical_share_isolated(const std::vector<StandIn>& stand_ins) {
  std::vector<std::pair<double, double>> shares;
  for (const StandIn& one : stand_ins) {
    const double unseen = one.truth.total() - one.reached.total();
    shares.emplace_back(one.truth.between(0, 0).total() / std::max(1.0, unseen),
                        one.weight);
  }
  return weighted_median(shares);
}

// Whether compare(degree seen, true degree) holds for any node of any stand-in.
template <class Compare>
bool any_node(const std::vector<StandIn>& stand_ins, Compare compare) {
  return std::any_of(
      stand_ins.begin(), stand_ins.end(), [&](const StandIn& one) {
        const Examples& rows = one.examples;
        return !std::equal(rows.seen.begin(), rows.seen.end(),
                           rows.truth.begin(), std::not_fn(compare));
      });
}

// If only degrees were seen, a row is a degree, and the nodes need no classes.
void guess_each_node(const Examples& examples,
                     const std::optional<DegreeRegression>& regression,
                     bool are_rows_nodes, double highest, Recovery& recovery) {
  for_each_index(examples.seen.size(), [&](std::size_t row) {
    const double k = examples.seen[row];
    const int node_class =
        regression && k > 0 ? regression->class_of(examples, row) : 0;
    if (are_rows_nodes) recovery.classes.push_back(node_class);
    if (k == 0) return;
    const auto [entry, is_new] =
        recovery.guesses.try_emplace({are_rows_nodes ? node_class : 0, k});
    if (is_new)
      entry->second = regression ? regression->guess(node_class, k, highest)
                                 : DegreeGuess{k, k, k};
  });
}

}  // namespace

Recovery recover_by_simulation(const Sample& sample, const RecoveryJob& job) {
  const Examples examples = describe_sample(sample);
  const std::vector<StandIn> stand_ins =
      find_stand_ins(sample, examples.summaries, job);
  Recovery recovery;
  recovery.method = "simulation";
  if (stand_ins.empty()) {
    recovery.limit =
        "this probe sees too little of a generated network to learn from";
    return recovery;
  }
  // The fifth closest, so that no single stand-in decides. Real networks are
  // mostly within a quarter of this distance.
  constexpr double kFurthest = 2;
  recovery.misfit =
      stand_ins[std::min<std::size_t>(4, stand_ins.size() - 1)].distance /
      kFurthest;
  recovery.has_false_edges = any_node(stand_ins, std::greater<>());

  // Where every node shows its whole degree, there is nothing to regress.
  std::optional<DegreeRegression> regression;
  if (any_node(stand_ins, std::not_equal_to<>())) regression.emplace(stand_ins);
  const Inclusion inclusion = learn_inclusion(stand_ins);
  const double share_isolated = typical_share_isolated(stand_ins);
  const auto add_unseen = [&](const Counts& reached,
                              std::optional<double> all) {
    if (!all) return inclusion.add_unseen(reached);
    const double linked = *all - share_isolated * (*all - reached.total());
    return inclusion.adding_up_to(linked, reached).add_unseen(reached);
  };

  constexpr double kMostTimesLargest = 20;
  const Counts seen = sample.degrees.between(1, kInfinity);
  const double largest = seen.degree.back();
  const DegreeBins bins(std::clamp(sample.nodes.value_or(kInfinity) - 1,
                                   largest, kMostTimesLargest * largest),
                        DegreeBins::kFine);
  recovery.counts = add_unseen(
      regression ? regression->true_degrees(examples, seen.total(), bins)
                 : seen,
      sample.nodes);
  recovery.nodes = sample.nodes.value_or(recovery.counts.total());
  guess_each_node(examples, regression, sample.edges.has_value(),
                  bins.last(bins.size() - 1), recovery);

  const DegreeBins coarse(job.stand_in_nodes - 1, DegreeBins::kCoarse);
  const auto all =
      sample.nodes ? std::optional(job.stand_in_nodes) : std::nullopt;
  for (const StandIn& one : stand_ins) {
    const Counts reached = regression
                               ? regression->true_degrees(
                                     one.examples, one.reached.total(), coarse)
                               : one.reached;
    recovery.trials.push_back({add_unseen(reached, all),
                               one.truth.between(1, kInfinity), one.weight});
  }
  return recovery;
}

}  // namespace tracebias
