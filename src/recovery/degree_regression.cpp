#include "recovery/degree_regression.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "numeric/special.h"

namespace tracebias {
namespace {

// The lowest degree seen in each stratum.
constexpr std::array<double, 7> kStrata{1, 2, 3, 4, 6, 10, 25};
constexpr std::size_t kClassesPerStratum = 12;

// The grid of log(true / seen). False edges can make it negative.
constexpr double kLogStep = 0.02;
constexpr int kPointsBelowZero = 150;
constexpr int kPoints = 500;

double grid_place(double log_ratio) {
  return std::clamp(log_ratio / kLogStep + kPointsBelowZero, 0.0,
                    kPoints - 1.0);
}

double ratio_at(std::ptrdiff_t point) {
  return std::exp(static_cast<double>(point - kPointsBelowZero) * kLogStep);
}

std::size_t stratum_of(double seen) {
  return std::upper_bound(kStrata.begin(), kStrata.end(), seen) -
         kStrata.begin() - 1;
}

Numbers feature_variances(const std::vector<StandIn>& stand_ins) {
  const std::size_t width = stand_ins[0].examples.features.width;
  Numbers sum(width, 0.0);
  Numbers squares(width, 0.0);
  double rows = 0;
  for (const StandIn& one : stand_ins) {
    for (std::size_t i = 0; i < one.examples.seen.size(); ++i, ++rows) {
      const float* row = one.examples.features.row(i);
      for (std::size_t j = 0; j < width; ++j) {
        sum[j] += row[j];
        squares[j] += square(row[j]);
      }
    }
  }
  constexpr double kLeastVariance = 1e-3;
  for (std::size_t j = 0; j < width; ++j)
    squares[j] = squares[j] / rows - square(sum[j] / rows) + kLeastVariance;
  return squares;
}

struct TrainingSet {
  Matrix features;
  Matrix log_ratios{1, {}};
  Numbers weights;
};

// The rows of a stratum, and those of its neighbours too if it has few.
TrainingSet gather_rows(const std::vector<StandIn>& stand_ins,
                        std::size_t stratum) {
  constexpr std::size_t kFewestRows = 100;
  const std::size_t width = stand_ins[0].examples.features.width;
  TrainingSet set{{width, {}}, {1, {}}, {}};
  for (std::size_t away = 0;
       away < kStrata.size() && set.weights.size() < kFewestRows; ++away) {
    for (const StandIn& one : stand_ins) {
      const Examples& rows = one.examples;
      for (std::size_t i = 0; i < rows.seen.size(); ++i) {
        const std::size_t own = stratum_of(rows.seen[i]);
        if (std::max(own, stratum) - std::min(own, stratum) != away) continue;
        set.features.values.insert(set.features.values.end(),
                                   rows.features.row(i),
                                   rows.features.row(i) + width);
        set.log_ratios.values.push_back(
            std::log(std::max(0.1, rows.truth[i]) / rows.seen[i]));
        set.weights.push_back(one.weight);
      }
    }
  }
  return set;
}

}  // namespace

DegreeRegression::DegreeRegression(const std::vector<StandIn>& stand_ins) {
  const Numbers variances = feature_variances(stand_ins);
  for (std::size_t stratum = 0; stratum < kStrata.size(); ++stratum)
    learn_stratum(stand_ins, stratum, variances);
}

void DegreeRegression::learn_stratum(const std::vector<StandIn>& stand_ins,
                                     std::size_t stratum,
                                     const Numbers& variances) {
  const TrainingSet set = gather_rows(stand_ins, stratum);
  const std::size_t rows = set.weights.size();
  Numbers penalty = variances;
  constexpr double kLeastPenalty = 0.01;
  constexpr double kPriorRows = 20;
  for (double& value : penalty)
    value *= kLeastPenalty + kPriorRows / static_cast<double>(rows);
  Stratum& learnt = strata_.emplace_back();
  learnt.fit =
      ridge_regression(set.features, set.log_ratios, set.weights, penalty)[0];

  std::vector<std::pair<double, std::size_t>> ranked;
  for (std::size_t i = 0; i < rows; ++i)
    ranked.emplace_back(learnt.fit.at(set.features.row(i)), i);
  std::sort(ranked.begin(), ranked.end());
  // Classes hold equal weights. Rows with the same prediction stay together.
  const double per_class = total(set.weights) / kClassesPerStratum;
  const std::size_t first_class = classes_.size();
  classes_.resize(first_class + kClassesPerStratum, Survival(kPoints + 1, 0.0));
  double filled = 0;
  for (std::size_t i = 0; i < rows; ++i) {
    const auto [prediction, row] = ranked[i];
    if (filled >= per_class && prediction > ranked[i - 1].first + 1e-6 &&
        learnt.cuts.size() + 1 < kClassesPerStratum) {
      learnt.cuts.push_back((prediction + ranked[i - 1].first) / 2);
      filled = 0;
    }
    filled += set.weights[row];
    classes_[first_class + learnt.cuts.size()]
            [std::lround(grid_place(set.log_ratios.values[row]))] +=
        set.weights[row];
  }
  for (std::size_t i = 0; i <= learnt.cuts.size(); ++i) {
    Survival& survival = classes_[first_class + i];
    std::partial_sum(survival.rbegin(), survival.rend(), survival.rbegin());
    const double all = survival[0];
    for (double& share : survival) share /= all;
  }
}

int DegreeRegression::class_of(const Examples& examples,
                               std::size_t row) const {
  const std::size_t stratum = stratum_of(examples.seen[row]);
  const Numbers& cuts = strata_[stratum].cuts;
  const double prediction = strata_[stratum].fit.at(examples.features.row(row));
  return static_cast<int>(
      stratum * kClassesPerStratum +
      (std::upper_bound(cuts.begin(), cuts.end(), prediction) - cuts.begin()));
}

Counts DegreeRegression::true_degrees(const Examples& examples, double seen,
                                      const DegreeBins& bins) const {
  // The nodes of each class and degree seen.
  std::map<std::pair<int, double>, double> alike;
  for_each_index(examples.seen.size(), [&](std::size_t row) {
    if (examples.seen[row] > 0)
      alike[{class_of(examples, row), examples.seen[row]}] +=
          examples.weight[row];
  });
  Numbers log_edges;
  for (std::size_t bin = 1; bin < bins.size(); ++bin)
    log_edges.push_back(std::log(bins.first(bin) - 0.5));
  Numbers nodes(bins.size(), 0.0);
  for (const auto& [kind, count] : alike) {
    const Survival& survival = classes_[kind.first];
    const double log_seen = std::log(kind.second);
    double reached = 1;
    for (std::size_t bin = 0; bin < bins.size() && reached > 0; ++bin) {
      const double beyond = bin + 1 < bins.size()
                                ? survival[static_cast<std::size_t>(std::ceil(
                                      grid_place(log_edges[bin] - log_seen)))]
                                : 0;
      nodes[bin] += count * (reached - beyond);
      reached = beyond;
    }
  }
  scale_to(seen, nodes);
  return bins.spread(nodes);
}

DegreeGuess DegreeRegression::guess(int node_class, double seen,
                                    double highest) const {
  const auto degree_at = [&](std::ptrdiff_t point) {
    return std::min(highest, seen * ratio_at(point));
  };
  const Survival& survival = classes_[node_class];
  const auto quantile = [&](double share) {
    const auto past = std::upper_bound(survival.begin(), survival.end(),
                                       1 - share, std::greater<>());
    return std::round(degree_at(past - survival.begin() - 1));
  };
  double mean_log = 0;
  for (int point = 0; point < kPoints; ++point) {
    if (const double share = survival[point] - survival[point + 1]; share > 0)
      mean_log += share * std::log1p(degree_at(point));
  }
  return {std::expm1(mean_log), quantile(0.025), quantile(0.975)};
}

}  // namespace tracebias
