#include "theory/tree.h"

#include <algorithm>
#include <cmath>

#include "numeric/quadrature.h"
#include "numeric/special.h"
#include "support/interrupt.h"
#include "theory/hidden.h"

namespace tracebias {
namespace {

// Time is p times the share of all weight whose edges have been tried. A node
// reached at `time` has its own edges tried at turn(time), and the search ends
// when the two meet. Returns that end, or 0.
template <class Turn>
double end_of_search(Turn turn, double p) {
  constexpr double kLogEarliest = -600;
  const auto lead = [&](double log_time) {
    return 1 - turn(std::exp(log_time)) / std::exp(log_time);
  };
  if (p == 0 || lead(kLogEarliest) > -1e-9) return 0;
  return std::exp(bisect(lead, kLogEarliest, std::log(p)));
}

// The mean of 1 - exp(-x t), when t has a density in t^-order above 1.
double pareto_hit_chance(double order, double x) {
  return -std::expm1(-x) +
         std::exp(std::log(x) + log_exponential_integral(order - 1, x));
}

struct ZipfSearch {
  double lowest;  // fitness
  double gamma;
  double p;

  double turn(double time) const {
    return p * pareto_hit_chance(gamma - 1, lowest * time);
  }
  // Children per unit of fitness, for a node reached at `time`.
  double yield(double time) const {
    return p * (gamma - 2) *
           std::exp(log_exponential_integral(gamma - 1, lowest * turn(time)));
  }
  Numbers children(double end, double share, const Numbers& counts) const;
};

// The integral over fitness is an incomplete gamma function, which leaves one
// smooth integral over log time.
Numbers ZipfSearch::children(double end, double share,
                             const Numbers& counts) const {
  const double most =
      counts.empty() ? 1 : *std::max_element(counts.begin(), counts.end());
  const double earliest =
      1e-7 * std::min(end, p / std::max({1.0, most, square(lowest)}));
  const Rule rule = composite_rule(std::log(earliest), std::log(end),
                                   std::min(2.0, 5 / std::sqrt(lowest)));
  Numbers log_weight;
  Numbers log_odds;
  Numbers cut;
  for (std::size_t i = 0; i < rule.node.size(); ++i) {
    const double time = std::exp(rule.node[i]);
    const double rate = std::max(yield(time), 1e-300);
    cut.push_back(lowest * (time + rate));
    log_odds.push_back(-std::log1p(time / rate));
    log_weight.push_back(
        std::log(rule.weight[i] * time / share * (gamma - 1) * lowest) +
        (gamma - 2) * std::log(cut[i]));
  }
  const double highest_cut = *std::max_element(cut.begin(), cut.end());

  Numbers result;
  for (const double j : counts) {
    check_interrupt();
    const double shape = j + 2 - gamma;
    double sum = 0;
    if (shape > highest_cut + 6 * std::sqrt(highest_cut) +
                    12) {  // the gamma function is complete
      sum = sum_of_exponentials(log_weight, log_odds, j) *
            std::exp(log_gamma_ratio(j + 1, 1 - gamma));
    } else if (j >= 0) {
      for (std::size_t i = 0; i < cut.size(); ++i) {
        sum += std::exp(
            log_weight[i] + j * log_odds[i] + shape * std::log(cut[i]) +
            log_exponential_integral(1 - shape, cut[i]) - log_gamma(j + 1));
      }
    }
    result.push_back(sum);
  }
  return result;
}

}  // namespace

TreeLaw zipf_tree(double mean_degree, double gamma, double p) {
  const ZipfSearch search{mean_degree * (gamma - 2) / (gamma - 1), gamma, p};
  const double end =
      end_of_search([&](double time) { return search.turn(time); }, p);
  const double share =
      end > 0 ? pareto_hit_chance(gamma, search.lowest * end) : 0;
  return {share,
          [=](const Numbers& counts) {
            return search.children(end, share, counts);
          },
          end};
}

TreeLaw er_tree(double mean_degree, double p) {
  const double end = end_of_search(
      [&](double time) { return -p * std::expm1(-mean_degree * time); }, p);
  const double share = end > 0 ? end / p : 0;
  // A node that is reached after a share u of the others has Poisson children
  // with mean c exp(-c u). So many trials make a binomial Poisson.
  constexpr double kTrials = 1e15;
  const double c = mean_degree * p;
  const LinkChance chance = by_exponential_fitness(
      [=](double level) {
        return c * std::exp(c * share * std::expm1(-level)) / kTrials;
      },
      0);
  return {
      share,
      [=](const Numbers& counts) {
        return degree_mixture(chance, kTrials, 1, counts).probability(counts);
      },
      end};
}

// After Achlioptas, Clauset, Kempe and Moore (2009), with edges followed with
// probability p. At `time`, a stub has been hit with that probability.
TreeLaw configuration_tree(const Counts& degrees, double p) {
  const auto mean_of = [&](auto function) {
    double sum = 0;
    for (std::size_t i = 0; i < degrees.size(); ++i) {
      if (degrees.degree[i] > 0)
        sum += degrees.count[i] * function(degrees.degree[i]);
    }
    return sum / degrees.total();
  };
  const auto any_hit = [](double stubs, double time) {
    return stubs > 0 ? -std::expm1(stubs * std::log1p(-time)) : 0;
  };
  const double mean = mean_of([](double d) { return d; });
  if (mean == 0) return {0, {}, 0};
  const auto turn = [&](double time) {
    return p * mean_of([&](double d) { return d * any_hit(d - 1, time); }) /
           mean;
  };
  const double end = std::min(end_of_search(turn, p), 1 - 1e-12);
  if (end == 0) return {0, {}, 0};
  const double share = mean_of([&](double d) { return any_hit(d, end); });

  const double fan_out = mean_of([](double d) { return d * d; }) / mean;
  const double earliest = 1e-7 * end / (fan_out * degrees.degree.back());
  const Rule rule = composite_rule(std::log(earliest), std::log(end),
                                   std::min(1.0, 4 / std::sqrt(fan_out)));
  std::vector<Binomial> parts;
  for (std::size_t i = 0; i < rule.node.size(); ++i) {
    const double time = std::exp(rule.node[i]);
    const double child_chance = (p - turn(turn(time))) / (1 - time);
    for (std::size_t j = 0; j < degrees.size(); ++j) {
      const double d = degrees.degree[j];
      const double weight = rule.weight[i] * time * d *
                            std::pow(1 - time, d - 1) * degrees.count[j] /
                            (degrees.total() * share);
      if (weight > 1e-20) parts.push_back({d - 1, child_chance, weight});
    }
    check_interrupt();
  }
  return {share,
          [parts](const Numbers& counts) {
            return Mixture(parts).probability(counts);
          },
          end};
}

}  // namespace tracebias
