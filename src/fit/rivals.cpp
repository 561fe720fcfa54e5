#include "fit/rivals.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "fit/mle.h"
#include "numeric/quadrature.h"
#include "numeric/r_math.h"

namespace tracebias {
namespace {

struct Rival {
  std::string name;
  Numbers start;
  // Up to a constant, the log of P(low <= degree <= high) for parameters `at`.
  std::function<double(const double* at, double low, double high)> log_mass;
  bool nested = false;
};

// A continuous law, rounded to the nearest whole number.
template <class LogSurvival>
auto rounded(LogSurvival log_survival) {
  return [=](const double* at, double low, double high) {
    return log_difference(
        log_survival(at, low - 0.5),
        std::isinf(high) ? -kInfinity : log_survival(at, high + 0.5));
  };
}

// The terms k^-gamma exp(-rate k): the first one by one, the rest as an
// integral.
double log_cutoff_mass(double gamma, double rate, double low, double high) {
  constexpr int kTerms = 200;
  const auto log_term = [&](double k) {
    return -gamma * std::log(k) - rate * k;
  };
  if (low == high) return log_term(low);
  const double top =
      std::max(log_term(low), log_term(std::clamp(-gamma / rate, low, high)));
  double sum = 0;
  for (int i = 0; i < kTerms && low + i <= high; ++i)
    sum += std::exp(log_term(low + i) - top);
  const auto integral_from = [&](double x) {
    return std::isinf(x)
               ? 0
               : std::exp((1 - gamma) * std::log(x) +
                          log_exponential_integral(gamma, rate * x) - top);
  };
  if (low + kTerms <= high)
    sum += integral_from(low + kTerms - 0.5) - integral_from(high + 0.5);
  return top + std::log(sum);
}

// The two-parameter rivals are written so that the power law is their limit as
// the second parameter goes to 0, where the optimiser can follow them.
std::vector<Rival> rivals(const Counts& tail, const PowerLaw& law,
                          double mean_log) {
  const double edge = law.k_min - 0.5;
  const double mean = tail.sum() / tail.total();
  const double hazard = 1 / (mean_log + log_ratio(law.k_min, edge));
  const double highest = tail.degree.back();
  return {{"log-normal", {0.5, -0.5}, rounded([=](const double* at, double x) {
             const double precision = std::exp(std::max(at[1], -7.0));
             return log_normal_survival(
                 at[0] / precision + precision * hazard * log_ratio(x, edge));
           })},
          {"exponential",
           {std::log(mean - edge)},
           rounded([=](const double* at, double x) {
             return -(x - edge) * std::exp(-at[0]);
           })},
          {"Poisson",
           {std::log(mean)},
           [](const double* at, double low, double high) {
             const double rate = std::exp(at[0]);
             if (low == high) return low * at[0] - rate - log_gamma(low + 1);
             return log_difference(log_poisson_survival(low - 1, rate),
                                   log_poisson_survival(high, rate));
           }},
          {"stretched exponential",
           {-0.2, -1.5},
           rounded([=](const double* at, double x) {
             const double power = hazard * std::exp(std::max(at[1], -14.0));
             return -hazard * std::exp(at[0]) *
                    std::expm1(power * log_ratio(x, edge)) / power;
           })},
          {"power law with cut-off",
           {law.gamma, -1},
           [=](const double* at, double low, double high) {
             return log_cutoff_mass(
                 at[0], std::exp(std::clamp(at[1], -20.0, 40.0)) / highest, low,
                 high);
           },
           true}};
}

Numbers log_probabilities(const Rival& rival, const double* at,
                          const PowerLaw& range, Numbers degrees) {
  const double log_total = rival.log_mass(at, range.k_min, range.k_max);
  for (double& k : degrees) k = rival.log_mass(at, k, k) - log_total;
  return degrees;
}

}  // namespace

std::vector<Comparison> compare_tails(const Tails& tails, double k_min) {
  const PowerLaw law = fit_mle(tails, k_min);
  if (std::isnan(law.gamma)) return {};
  const Counts tail = tails.counts().between(k_min, kInfinity);
  const auto sum = [&](const Numbers& values) {
    return dot(values, tail.count);
  };
  const auto two_sided = [](double z) {
    return 2 * std::exp(log_normal_survival(std::abs(z)));
  };

  std::vector<Comparison> comparisons;
  for (const Rival& rival : rivals(tail, law, tails.mean_log(k_min))) {
    const Maximum best = maximise(
        [&](const double* at) {
          return sum(log_probabilities(rival, at, law, tail.degree));
        },
        rival.start);
    Numbers gap = law.log_probability(tail.degree);
    const Numbers theirs =
        log_probabilities(rival, best.at.data(), law, tail.degree);
    std::transform(gap.begin(), gap.end(), theirs.begin(), gap.begin(),
                   std::minus<>());
    const double ratio = sum(gap);
    if (rival.nested) {
      // A cut-off of 0 is on the boundary, but the usual halving of the
      // chi-squared tail needs a finite variance, which a power law may lack.
      const double deviance = -2 * ratio > 1e-4 ? -2 * ratio : 0;
      comparisons.push_back({rival.name, -deviance / 2, deviance,
                             deviance > 0 ? two_sided(std::sqrt(deviance)) : 1,
                             true});
      continue;
    }
    for (double& value : gap) value = square(value - ratio / tail.total());
    const double z = sum(gap) > 0 ? ratio / std::sqrt(sum(gap)) : 0;
    comparisons.push_back({rival.name, ratio, z, two_sided(z), false});
  }
  return comparisons;
}

}  // namespace tracebias
