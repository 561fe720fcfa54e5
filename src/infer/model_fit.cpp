#include "infer/model_fit.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "ensemble/pairs.h"
#include "infer/cloud.h"
#include "numeric/special.h"

namespace tracebias {
namespace {

// Enough for the covariance of ten summaries, and for p-values down to 0.01.
constexpr std::size_t kCentralSets = 120;
// The two sides share their random numbers.
constexpr std::size_t kSideSets = 24;
constexpr int kGridPoints = 17;

double grid_index(int i) {
  return kLowestIndex + (kHighestIndex - kLowestIndex) * i / (kGridPoints - 1);
}

// A point is the index, and then the logs of the other parameters.
class ModelSearch {
 public:
  ModelSearch(const Comparand& data, Simulator simulator,
              const std::vector<std::string>& others)
      : data_(data),
        simulator_(std::move(simulator)),
        others_(others),
        point_{0.5} {
    for (const std::string& name : others)
      point_.push_back(std::log(simulator_.experiment.model.number(name)));
    steps_.assign(point_.size(), kSmallestStep);
  }

  ModelFit run() {
    constexpr int kMostMoves = 7;
    const bool uses_likelihood = start_at_likeliest();
    if (!uses_likelihood) start_at_nearest();
    ModelFit fit{point_[0], kInfinity, {}, 0, uses_likelihood, {}};
    for (int move = 0; move < kMostMoves && !step(fit); ++move)
      fit.spread = kInfinity;
    fit.index = point_[0];
    for (std::size_t i = 1; i < point_.size(); ++i)
      fit.others.push_back(std::exp(point_[i]));
    return fit;
  }

 private:
  static constexpr double kSmallestStep = 0.02;
  static constexpr double kLargestStep = 0.15;

  Settings model_at(const Numbers& point) const {
    Settings model = simulator_.experiment.model;
    model.numbers["gamma"] = {1 + 1 / point[0]};
    for (std::size_t i = 1; i < point.size(); ++i)
      model.numbers[others_[i - 1]] = {std::exp(point[i])};
    return model;
  }

  Numbers moved(std::size_t parameter, double by) const {
    Numbers point = point_;
    point[parameter] += by;
    return point;
  }

  std::vector<Comparand> draw(const Numbers& point, std::size_t sets) const {
    Simulator simulator = simulator_;
    simulator.experiment.model = model_at(point);
    return simulator.draw(sets);
  }

  // Of positive degrees in a very large network; empty if there is no formula.
  Numbers log_law(const Numbers& point, Numbers degrees) const {
    Settings settings = model_at(point);
    settings.numbers["n"] = {1e15};
    const Settings& probing = simulator_.experiment.probe;
    const auto model = Models::make(settings);
    const auto probe = probing.exists() ? Probes::make(probing) : nullptr;
    degrees.push_back(0);
    try {
      const Theory theory = probe ? find_theory(*model, *probe) : Theory{};
      if (probe && (!theory.degrees || !theory.suits_likelihood)) return {};
      Numbers law =
          probe ? theory.degrees(degrees) : model->degree_law(degrees, 1);
      if (law.empty() || std::isnan(law[0])) return {};
      const double zero = std::isnan(law.back()) ? 0 : law.back();
      law.pop_back();
      for (double& chance : law)
        chance = std::log(std::fmax(chance, 1e-30) / (1 - zero));
      return law;
    } catch (const NoTheory&) {
      return {};
    }
  }

  bool start_at_likeliest() {
    double best = -kInfinity;
    Numbers point = point_;
    for (int i = 0; i < kGridPoints; ++i) {
      point[0] = grid_index(i);
      const Numbers law = log_law(point, data_.degrees.degree);
      if (law.empty() || !(dot(law, data_.degrees.count) > best)) continue;
      best = dot(law, data_.degrees.count);
      point_ = point;
    }
    return best > -kInfinity;
  }

  // Summaries are all of order 1, so a plain distance serves for a first guess.
  void start_at_nearest() {
    constexpr std::size_t kFewSets = 4;
    const Summaries summaries(data_, {});
    double best = kInfinity;
    Numbers point = point_;
    for (int i = 0; i < kGridPoints; i += 2) {
      point[0] = grid_index(i);
      for (const Comparand& set : draw(point, kFewSets)) {
        Numbers gap = summaries.of(set);
        if (gap.empty()) continue;
        std::transform(gap.begin(), gap.end(), summaries.of(data_).begin(),
                       gap.begin(), std::minus<>());
        gap[1] = 0;  // the largest degree is too noisy
        if (dot(gap, gap) >= best) continue;
        best = dot(gap, gap);
        point_ = point;
      }
    }
  }

  // The slope of the log-likelihood in the index is the summary that says most.
  std::vector<std::function<double(double)>> scores(
      const std::vector<std::vector<Comparand>>& draws) const {
    constexpr double kTinyStep = 0.003;
    Tally all;
    all.add(data_.degrees);
    for (const auto& sets : draws) {
      for (const Comparand& set : sets) all.add(set.degrees);
    }
    const Numbers degrees = all.counts().degree;
    const Numbers up = log_law(moved(0, kTinyStep), degrees);
    const Numbers down = log_law(moved(0, -kTinyStep), degrees);
    if (up.empty() || down.empty()) return {};
    std::map<double, double> slope;
    for (std::size_t i = 0; i < degrees.size(); ++i)
      slope[degrees[i]] = (up[i] - down[i]) / (2 * kTinyStep);
    return {[slope](double k) { return slope.at(k); }};
  }

  // Per unit of the parameter, from pairs of sets that both lived. Empty if
  // there are none.
  static arma::mat sensitivity(const Summaries& summaries,
                               const std::vector<Comparand>& down,
                               const std::vector<Comparand>& up,
                               double distance) {
    arma::mat changes;
    for (std::size_t set = 0; set < up.size(); ++set) {
      const arma::mat pair = summarise(summaries, {down[set], up[set]});
      if (pair.n_cols == 2)
        changes = arma::join_rows(changes, pair.col(1) - pair.col(0));
    }
    return arma::mean(changes, 1) / distance;
  }

  // One Gauss-Newton step. Returns whether the search is over.
  bool step(ModelFit& fit) {
    steps_[0] = std::min({steps_[0], point_[0] - 0.05, 0.99 - point_[0]});
    std::vector<std::vector<Comparand>> draws{draw(point_, kCentralSets)};
    for (std::size_t i = 0; i < point_.size(); ++i) {
      draws.push_back(draw(moved(i, -steps_[i]), kSideSets));
      draws.push_back(draw(moved(i, steps_[i]), kSideSets));
    }
    const Summaries summaries(data_, draws[0], scores(draws));
    const Numbers observed = summaries.of(data_);
    Tally fitted;
    for (const Comparand& set : draws[0]) fitted.add(set.degrees);
    fit.fitted = fitted.counts();
    fit.p_value = 0;
    const arma::mat central = summarise(summaries, draws[0]);
    arma::mat slopes;
    for (std::size_t i = 0; i < point_.size(); ++i)
      slopes =
          arma::join_rows(slopes, sensitivity(summaries, draws[2 * i + 1],
                                              draws[2 * i + 2], 2 * steps_[i]));
    if (central.n_cols < 3 * observed.size() || slopes.n_cols < point_.size())
      return true;
    fit.p_value = judge(observed, central, slopes).p_value;

    const Cloud cloud(central);
    slopes = cloud.whiten_changes(slopes);
    arma::mat covariance;
    if (!arma::inv_sympd(covariance, slopes.t() * slopes)) return true;
    // Weights that were fitted to these simulations understate their spread.
    const double sets = central.n_cols;
    const double inflation =
        std::sqrt(1 + 2 / sets) * (sets - 1) / (sets - central.n_rows - 1);
    const arma::vec spreads = inflation * arma::sqrt(covariance.diag());
    fit.spread = spreads[0];
    return move(covariance * slopes.t() * cloud.whiten(arma::vec(observed)),
                spreads);
  }

  // Returns whether the changes were too small to matter.
  bool move(const arma::vec& changes, const arma::vec& spreads) {
    constexpr double kLongestMove = 0.25;
    bool is_settled = true;
    for (std::size_t i = 0; i < point_.size(); ++i) {
      const double spread = spreads[i];
      const double before = point_[i];
      point_[i] += std::clamp(changes[i], -kLongestMove, kLongestMove);
      if (i == 0)
        point_[0] = std::clamp(point_[0], kLowestIndex, kHighestIndex);
      const double wanted_step =
          std::clamp(2 * spread, kSmallestStep, kLargestStep);
      is_settled =
          is_settled &&
          std::abs(point_[i] - before) <= std::max(2 * spread, 0.002) &&
          wanted_step < 2 * steps_[i];
      steps_[i] = wanted_step;
    }
    return is_settled;
  }

  const Comparand& data_;
  Simulator simulator_;
  const std::vector<std::string>& others_;
  Numbers point_;
  Numbers steps_;
};

}  // namespace

ModelFit fit_model(const Comparand& data, Simulator simulator,
                   const std::vector<std::string>& others) {
  return ModelSearch(data, std::move(simulator), others).run();
}

}  // namespace tracebias
