#include "infer/model_check.h"

#include <algorithm>
#include <cmath>

#include "ensemble/ensemble.h"
#include "infer/cloud.h"
#include "numeric/special.h"

namespace tracebias {
namespace {

// The highest degree that so many nodes reach, or 1.
double degree_of_top(const Counts& counts, double nodes) {
  double above = 0;
  for (std::size_t i = counts.size(); i-- > 0;) {
    above += counts.count[i];
    if (above >= nodes) return counts.degree[i];
  }
  return 1;
}

}  // namespace

std::vector<Comparand> Simulator::draw(std::size_t sets) const {
  // Far from the replicates that the user's data may have come from.
  constexpr std::size_t kFirstReplicate = 600'000'000'000;
  std::vector<Comparand> drawn;
  const Ensemble runs = run_ensemble(
      experiment, {kFirstReplicate / sets * sets, sets * pooled, sets},
      threads);
  for (const Record& group : runs.groups)
    drawn.push_back({group.observed.counts().between(1, kInfinity),
                     static_cast<double>(pooled)});
  report(static_cast<double>(sets));
  return drawn;
}

Summaries::Summaries(const Comparand& data,
                     const std::vector<Comparand>& simulated,
                     std::vector<std::function<double(double)>> scores)
    : fewest_nodes_(data.degrees.total() / data.replicates / 100),
      scores_(std::move(scores)) {
  constexpr int kCuts = 6;
  constexpr double kFewestAbove = 10;  // for a share to be about normal
  Tally all;
  all.add(data.degrees);
  double replicates = data.replicates;
  for (const Comparand& set : simulated) {
    all.add(set.degrees);
    replicates += set.replicates;
  }
  const Counts counts = all.counts();
  const double lowest =
      degree_of_top(counts, counts.total() - kFewestAbove * replicates) + 1;
  const double highest =
      std::max(lowest, degree_of_top(counts, kFewestAbove * replicates));
  for (int i = 0; i < kCuts; ++i)
    cuts_.push_back(
        std::round(lowest * std::pow(highest / lowest, i / (kCuts - 1.0))));
  cuts_.erase(std::unique(cuts_.begin(), cuts_.end()), cuts_.end());
}

Numbers Summaries::of(const Comparand& set) const {
  const Counts& counts = set.degrees;
  const double size = counts.total();
  if (size / set.replicates < fewest_nodes_) return {};
  Numbers row{std::log(size / set.replicates),
              std::log(degree_of_top(counts, set.replicates)),
              counts.mean([](double k) { return std::log(k); })};
  for (const double cut : cuts_)
    row.push_back(
        std::asin(std::sqrt(counts.between(cut, kInfinity).total() / size)));
  for (const auto& score : scores_) row.push_back(counts.mean(score));
  return row;
}

arma::mat summarise(const Summaries& summaries,
                    const std::vector<Comparand>& sets) {
  Numbers values;
  arma::uword lived = 0;
  for (const Comparand& set : sets) {
    const Numbers own = summaries.of(set);
    values.insert(values.end(), own.begin(), own.end());
    lived += own.empty() ? 0 : 1;
  }
  return arma::reshape(arma::vec(values),
                       values.size() / std::max<arma::uword>(1, lived), lived);
}

Verdict judge(const arma::vec& data, const arma::mat& simulated,
              const arma::mat& fitted) {
  const arma::mat all = arma::join_rows(data, simulated);
  const Cloud cloud(all);
  arma::mat gaps = cloud.whiten(all);
  if (!fitted.empty()) {
    const arma::mat directions = arma::orth(cloud.whiten_changes(fitted));
    gaps -= directions * (directions.t() * gaps);
  }
  const arma::rowvec distances = arma::sum(arma::square(gaps));
  const arma::uword as_far = arma::accu(distances >= distances[0] - 1e-9);
  return {distances[0], static_cast<double>(as_far) / distances.n_elem};
}

ModelTest test_model(const Comparand& data, const Simulator& simulator,
                     std::size_t sets) {
  // With fewer, a rank could not reach 5%.
  constexpr std::size_t kFewestToRank = 19;
  const std::vector<Comparand> simulated = simulator.draw(sets);
  const Summaries summaries(data, simulated);
  ModelTest test{};
  for (const Comparand& set : simulated) {
    if (!summaries.of(set).empty()) test.lived.push_back(set.degrees);
  }
  // Where nearly all die out, that the data did not is itself the evidence.
  test.verdict =
      test.lived.size() < kFewestToRank
          ? Verdict{kInfinity, static_cast<double>(test.lived.size() + 1) /
                                   static_cast<double>(sets + 1)}
          : judge(summaries.of(data), summarise(summaries, simulated));
  return test;
}

}  // namespace tracebias
