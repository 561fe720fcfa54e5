#include "theory/growth.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "numeric/quadrature.h"
#include "numeric/special.h"
#include "support/interrupt.h"
#include "theory/mixture.h"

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

}  // namespace

Numbers growth_degrees(Growth growth, const Numbers& degrees) {
  Numbers result(degrees.size());
  for (std::size_t i = 0; i < degrees.size(); ++i) {
    if (i % 1024 == 0) check_interrupt();
    const double children = growth.p == 0 ? degrees[i] : degrees[i] - 1;
    result[i] = kept_landings(children, growth.appeal(), growth.exponent() - 1,
                              growth.kept());
  }
  return result;
}

// A node's degree is what it keeps of its own m links, plus of its landings.
Numbers thinned_ba_degrees(Growth growth, const Numbers& degrees) {
  Numbers own_links(static_cast<std::size_t>(growth.m) + 1);
  std::iota(own_links.begin(), own_links.end(), 0.0);
  const Numbers own = Mixture({{growth.m, growth.p, 1}}).probability(own_links);
  std::map<double, double> known;
  Numbers result(degrees.size(), 0.0);
  for (std::size_t i = 0; i < degrees.size(); ++i) {
    if (i % 64 == 0) check_interrupt();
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
