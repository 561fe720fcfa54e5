#include "recovery/invert.h"

#include <RcppArmadillo.h>

#include <algorithm>
#include <cmath>

#include "numeric/special.h"
#include "support/error.h"
#include "support/interrupt.h"

namespace tracebias {
namespace {

// No count is quite impossible, and no bin quite free.
constexpr double kLeastMean = 1e-8;
constexpr double kRidge = 1e-4;

// Its rows, squared and summed, give the integral of the squared second
// derivative over the log of the degree.
arma::mat curvature(const DegreeBins& bins, std::size_t first) {
  const std::size_t size = bins.size();
  arma::mat rows(size, size - first, arma::fill::zeros);
  for (std::size_t bin = 2; bin + 1 < size; ++bin) {
    const double below = std::log(bins.centre(bin) / bins.centre(bin - 1));
    const double above = std::log(bins.centre(bin + 1) / bins.centre(bin));
    const double scale = std::sqrt(2 / (below + above));
    rows(bin, bin - 1 - first) = scale / below;
    rows(bin, bin - first) = -scale / below - scale / above;
    rows(bin, bin + 1 - first) = scale / above;
  }
  return rows;
}

// The unknowns are the logs of the density in each bin from `first`.
class Problem {
 public:
  Problem(const DegreeBins& bins, const std::vector<Measurement>& data,
          std::size_t first)
      : seen_(data.size()),
        width_(bins.size() - first),
        response_(data.size(), width_.n_elem) {
    for (arma::uword bin = 0; bin < width_.n_elem; ++bin)
      width_[bin] = bins.width(bin + first);
    for (arma::uword row = 0; row < data.size(); ++row) {
      seen_[row] = data[row].count;
      for (arma::uword bin = 0; bin < width_.n_elem; ++bin)
        response_(row, bin) = data[row].chance[bin + first] * width_[bin];
    }
    const arma::mat rows = curvature(bins, first);
    penalty_ = rows.t() * rows;
  }

  const arma::vec& width() const { return width_; }
  const arma::mat& penalty() const { return penalty_; }
  double roughness(const arma::vec& at) const {
    return std::max(0.0, arma::dot(at, penalty_ * at));
  }

  double objective(const arma::vec& at, double smoothing) const {
    const arma::vec mean = means(at);
    return arma::accu(seen_ % arma::log(mean) - mean) -
           smoothing * roughness(at) / 2;
  }

  // The gradient of the log-likelihood, and Fisher's information.
  void slopes(const arma::vec& at, arma::vec& gradient,
              arma::mat& information) const {
    const arma::vec root = arma::sqrt(means(at));
    arma::mat scaled = response_.each_row() % arma::exp(at).t();
    scaled.each_col() /= root;
    gradient = scaled.t() * (seen_ / root - root);
    information = scaled.t() * scaled;
  }

 private:
  arma::vec means(const arma::vec& at) const {
    return response_ * arma::exp(at) + kLeastMean;
  }

  arma::vec seen_;
  arma::vec width_;
  arma::mat response_;
  arma::mat penalty_;
};

// U with U U' the inverse of the matrix.
arma::mat inverse_root(arma::mat matrix) {
  matrix.diag() += kRidge + 1e-12 * matrix.diag();
  arma::mat factor;
  if (!matrix.is_finite() || !arma::chol(factor, arma::symmatu(matrix)))
    throw tracebias_error("These degrees cannot have come from this probe.");
  return arma::inv(arma::trimatu(factor));
}

}  // namespace

Inversion first_guess(const DegreeBins& bins, const Counts& seen, double factor,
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

Numbers log_change(const Numbers& from, const Numbers& to) {
  constexpr double kFewNodes = 0.01;
  Numbers change(from.size(), 0.0);
  for (std::size_t bin = 1; bin < from.size(); ++bin)
    change[bin] = std::log((to[bin] + kFewNodes) / (from[bin] + kFewNodes));
  return change;
}

Numbers smoothing_bias(const DegreeBins& bins,
                       const std::vector<Measurement>& data,
                       const Inversion& fit) {
  Inversion rougher = fit;
  constexpr double kTimesLess = 10;
  rougher.smoothing /= kTimesLess;
  return log_change(
      fit.nodes,
      invert(bins, data, rougher, /*is_smoothing_fixed=*/true).nodes);
}

// Fisher scoring. The smoothing follows Fellner and Schall's update, which
// climbs the marginal likelihood (Wood and Fasiolo 2017).
Inversion invert(const DegreeBins& bins, const std::vector<Measurement>& data,
                 const Inversion& start, bool is_smoothing_fixed) {
  constexpr int kMostSteps = 60;
  constexpr double kLongestStep = 3;
  constexpr double kSettled = 0.02;
  constexpr double kLeastSmoothing = 1e-4;
  constexpr double kMostSmoothing = 100;
  const std::size_t first = start.nodes[0] > 0 ? 0 : 1;
  const Problem problem(bins, data, first);
  const double curved_bins =
      std::max(0.0, static_cast<double>(bins.size()) - 3);
  arma::vec at =
      arma::log((arma::vec(start.nodes).tail(bins.size() - first) + 1e-200) /
                problem.width());
  double smoothing = start.smoothing;
  arma::vec gradient;
  arma::mat information;
  arma::mat root;
  for (int step = 0; step < kMostSteps; ++step) {
    check_interrupt();
    problem.slopes(at, gradient, information);
    root = inverse_root(information + smoothing * problem.penalty());
    gradient -= smoothing * problem.penalty() * at;
    arma::vec change = root * (root.t() * gradient);
    const double gain = arma::dot(change, gradient);
    // Bins that are nearly empty may move far: that changes no mean.
    const arma::vec rise =
        at + change - arma::max(at, -arma::log(problem.width()));
    change /= std::max(1.0, rise.max() / kLongestStep);
    const double before = problem.objective(at, smoothing);
    for (int halvings = 0;
         halvings < 30 &&
         !(problem.objective(at + change, smoothing) >= before);
         ++halvings)
      change /= 2;
    at += change;

    const double previous = smoothing;
    if (!is_smoothing_fixed) {
      const double used =
          curved_bins -
          smoothing * arma::accu(root % (problem.penalty() * root));
      smoothing = std::clamp(used / (problem.roughness(at) + 1e-9),
                             kLeastSmoothing, kMostSmoothing);
    }
    if (gain < kSettled && std::abs(std::log(smoothing / previous)) < 0.2)
      break;
  }

  const auto padded = [&](const arma::vec& values) {
    Numbers all(first, 0.0);
    all.insert(all.end(), values.begin(), values.end());
    return all;
  };
  Inversion result{padded(arma::exp(at) % problem.width()),
                   smoothing,
                   problem.objective(at, smoothing) +
                       arma::accu(arma::log(root.diag())) +
                       curved_bins * std::log(smoothing) / 2,
                   {}};
  root.each_col([&](const arma::vec& column) {
    result.deviations.push_back(padded(column));
  });
  return result;
}

}  // namespace tracebias
