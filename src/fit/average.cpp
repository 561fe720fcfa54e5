#include "fit/average.h"

#include <algorithm>
#include <cmath>

#include "fit/mle.h"
#include "fit/shifted.h"
#include "fit/slope.h"
#include "support/interrupt.h"

namespace tracebias {
namespace {

// Below a tail, each distinct degree has a free probability, so all models
// describe the same data. These prices, in log-likelihood, were chosen on the
// development panel of bench/estimators.R.
constexpr double kPerDegreeBelowPure = 3.5;
constexpr double kPerDegreeBelowBent = 3;
constexpr double kFreeShift = 7;
constexpr double kPoissonShift = 4;
// No model is exactly right, so evidence is discounted.
constexpr double kTemperature = 1.5;

struct Candidate {
  double gamma;
  double log_likelihood;
  double price;
};

// A far tail needs degrees this many times the median.
constexpr double kLeastRange = 10;

double median_degree(const Tails& tails) {
  const std::vector<double>& degree = tails.counts().degree;
  return *std::partition_point(degree.begin(), degree.end() - 1, [&](double k) {
    return 2 * tails.size(k + 1) > tails.size(1);
  });
}

// Starts about 15% apart. Each leaves a tail of some size, and at least half of
// the logarithmic range above the median, clear of a finite network's cut-off.
std::vector<double> tail_starts(const Tails& tails) {
  const std::vector<double>& degree = tails.counts().degree;
  const double median = median_degree(tails) + 1;
  std::vector<double> starts{degree[0]};
  for (std::size_t i = 1; i + 3 < degree.size(); ++i) {
    if (tails.size(degree[i]) < 30 ||
        square(degree[i]) > median * degree.back())
      break;
    if (degree[i] >= 1.14 * starts.back() || degree[i] <= 10)
      starts.push_back(degree[i]);
  }
  return starts;
}

// Deviance per degree of freedom on logarithmic bins; about 1 if the law fits.
double misfit(const Counts& tail, const ShiftedLaw& law) {
  const LogBins bins = log_bins(tail, law.k_min, kInfinity);
  if (bins.count.size() < 7) return kInfinity;
  const double size = tail.total();
  double deviance = 0;
  for (std::size_t i = 0; i < bins.count.size(); ++i) {
    const double expected =
        size * (law.at_least(bins.first[i]) - law.at_least(bins.last[i] + 1));
    deviance += 2 * bins.count[i] * std::log(bins.count[i] / expected);
  }
  return deviance / static_cast<double>(bins.count.size() - 3);
}

// NaN if most of the weight is on tails that the data end too soon to show.
double weighted_mean(const std::vector<Candidate>& candidates,
                     double dispersion) {
  const auto score = [&](const Candidate& one) {
    return (one.log_likelihood / dispersion - one.price) / kTemperature;
  };
  double best = -kInfinity;
  for (const Candidate& one : candidates) best = std::max(best, score(one));
  double sum = 0;
  double usable = 0;
  double unusable = 0;
  for (const Candidate& one : candidates) {
    const double weight = std::exp(score(one) - best);
    (std::isnan(one.gamma) ? unusable : usable) += weight;
    if (!std::isnan(one.gamma)) sum += weight * one.gamma;
  }
  return usable > unusable ? sum / usable : kNaN;
}

struct Start {
  std::vector<Candidate> candidates;
  double misfit = kInfinity;
};

// The three kinds of tail from one degree.
Start fit_from(const Tails& tails, double start, bool is_given) {
  Start result;
  const PowerLaw pure = fit_mle(tails, start);
  if (std::isnan(pure.gamma)) return result;
  const Counts& counts = tails.counts();
  const Counts tail = counts.between(start, kInfinity);
  const std::size_t below = counts.size() - tail.size();
  const double n = tails.size(1);
  double body = tail.total() * std::log(tail.total() / n);
  for (std::size_t i = 0; i < below; ++i)
    body += counts.count[i] * std::log(counts.count[i] / n);

  const double paid = is_given ? 0 : static_cast<double>(below);
  const auto add = [&](double gamma, double log_likelihood, double price) {
    if (std::isfinite(log_likelihood))
      result.candidates.push_back({gamma, body + log_likelihood, price});
  };
  add(pure.gamma, tails.log_likelihood(pure), kPerDegreeBelowPure * paid);
  if (tail.size() <= 3) return result;

  const ShiftedLaw shifted = fit_shifted(tail, start, pure.gamma);
  // If the data end inside the bend, its exponent is pure extrapolation.
  const bool is_shown = shifted.shift() < counts.degree.back() / 8;
  add(is_shown ? shifted.gamma() : kNaN, shifted.log_likelihood,
      kPerDegreeBelowBent * paid + kFreeShift);
  result.misfit = misfit(tail, shifted);
  if (start >= 2) {
    const ShiftedLaw poisson = fit_poisson_tail(tail, start, pure.gamma);
    add(poisson.gamma(), poisson.log_likelihood,
        kPerDegreeBelowBent * paid + kPoissonShift);
  }
  return result;
}

}  // namespace

double average_exponent(const Tails& tails, double k_min) {
  const bool is_given = !std::isnan(k_min);
  if (!is_given &&
      tails.counts().degree.back() < kLeastRange * median_degree(tails))
    return kNaN;
  std::vector<Candidate> candidates;
  double least_misfit = kInfinity;
  double best = -kInfinity;
  for (const double degree :
       is_given ? std::vector<double>{k_min} : tail_starts(tails)) {
    const Start start = fit_from(tails, degree, is_given);
    least_misfit = std::min(least_misfit, start.misfit);
    double best_here = -kInfinity;
    for (const Candidate& one : start.candidates) {
      candidates.push_back(one);
      best_here = std::max(best_here, one.log_likelihood - one.price);
    }
    // Later starts only pay more.
    if (best_here < best - 20 && least_misfit < 1.5) break;
    best = std::max(best, best_here);
    if (tails.counts().size() > 1000) check_interrupt();
  }
  // Pooled or dependent degrees reject every model. As in quasi-likelihood,
  // evidence is then scaled by the best model's misfit.
  return weighted_mean(candidates, std::isfinite(least_misfit)
                                       ? std::max(1.0, least_misfit)
                                       : 1);
}

}  // namespace tracebias
