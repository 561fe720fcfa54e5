#include "degree_laws/growth.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "degree_laws/mixture.h"
#include "degree_laws/range.h"
#include "numeric/quadrature.h"
#include "numeric/r_math.h"
#include "numeric/special.h"
#include "support/interrupt.h"

namespace tracebias {
namespace {

// The chance that a node keeps j of the links that landed on it, each with
// probability p. Given its age the count is negative binomial of size s, and
// ages are spread with exponent rho. In the logit z of that distribution's
// probability, the integrand is log-concave for every j.
double kept_landings(double j, double s, double rho, double p) {
  if (j < 0) return 0;
  if (p == 0) return j == 0 ? 1 : 0;
  const double log_p = std::log(p);
  const auto log_f = [&](double z) {
    return (s + rho) * z - (s + j) * softplus(z) -
           (rho + 1) * softplus(z + log_p);
  };
  const auto falling = [&](double z) {
    return (s + j) / (1 + std::exp(-z)) +
           (rho + 1) / (1 + std::exp(-z - log_p)) - s - rho;
  };
  const double peak = bisect(falling, -50, 50 - log_p, 20);
  const double log_ways = log_gamma_ratio(j + 1, s - 1) - log_gamma(s);
  return rho * std::exp(rho * log_p + log_ways +
                        log_integral(log_f, -kInfinity, peak,
                                     1.5 / std::sqrt(s + rho)));
}

// Whether the law of j kept landings holds at n nodes. The first few nodes have
// a law of their own, so few of those with j may be that old. Age is measured
// by u = (birth / n)^(1 / (gamma - 1)), and given j, u / (u + p (1 - u)) is
// about Beta(s + rho, j + 1).
bool is_in_range(Growth growth, double n, double j, double rho, double p) {
  constexpr double kFoundersPerLink = 0.9;
  const double u =
      std::pow(kFoundersPerLink * (growth.m + 1) / n, 1 / (growth.gamma - 1));
  if (u >= 1) return false;
  const double from_founders =
      beta_below(u / (u + p * (1 - u)), growth.appeal() + rho, j + 1);
  return from_founders < kNeglected && std::pow(u, rho) < kNeglected / 2 &&
         crowding(growth, n) * (2 + std::log1p(j / p)) < kNeglected;
}

// The limit law has no degree 0, which a start that finds nothing does have.
bool start_is_often_alone(Growth growth, double n) {
  constexpr double kRare = 1e-5;
  const double u = std::pow(n, -1 / (growth.gamma - 1));
  return std::pow(u / growth.p, growth.appeal()) *
             std::pow(u, growth.exponent() - 1) >
         kRare;
}

}  // namespace

// It is m - 1 times the sum of the squared shares of all weight.
double crowding(Growth growth, double n) {
  return (growth.m - 1) / (growth.m + 1) *
         std::pow((growth.m + 1) / n, growth.crowding_decay());
}

Numbers growth_degrees(Growth growth, double n, double kept_so_far,
                       const Numbers& degrees) {
  const double s = growth.appeal();
  const double kept = growth.kept();
  Numbers result(degrees.size());
  for (std::size_t i = 0; i < degrees.size(); ++i) {
    if (i % 1024 == 0) check_interrupt();
    const double children = degrees[i] - 1;
    const auto law = [&](double p) {
      return kept_landings(children, s, 1 + p * s, p);
    };
    result[i] = law(kept);
    if (!is_in_range(growth, n, std::max(children, 0.0), 1 + kept * s, kept) ||
        (growth.m > 1 && !is_close(law(kept_so_far), result[i])))
      result[i] = kNaN;
    if (children < 0 && start_is_often_alone(growth, n)) result[i] = kNaN;
  }
  return result;
}

// A node's degree is what it keeps of its own m links, plus of its landings.
Numbers thinned_ba_degrees(Growth growth, double n, const Numbers& degrees) {
  Numbers own_links(static_cast<std::size_t>(growth.m) + 1);
  std::iota(own_links.begin(), own_links.end(), 0.0);
  const Numbers own = Mixture({{growth.m, growth.p, 1}}).probability(own_links);
  std::map<double, double> known;
  Numbers result(degrees.size(), 0.0);
  for (std::size_t i = 0; i < degrees.size(); ++i) {
    if (i % 64 == 0) check_interrupt();
    const double landings = std::max(0.0, degrees[i] - growth.m * growth.p);
    if (growth.p > 0 &&
        !is_in_range(growth, n, landings, growth.gamma - 1, growth.p)) {
      result[i] = kNaN;
      continue;
    }
    for (std::size_t links = 0; links < own.size(); ++links) {
      if (own[links] == 0) continue;
      const auto [entry, is_new] =
          known.try_emplace(degrees[i] - own_links[links]);
      if (is_new)
        entry->second = kept_landings(entry->first, growth.appeal(),
                                      growth.gamma - 1, growth.p);
      result[i] += own[links] * entry->second;
    }
  }
  return result;
}

}  // namespace tracebias
