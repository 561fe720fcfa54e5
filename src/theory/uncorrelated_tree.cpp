#include "theory/uncorrelated_tree.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "degree_laws/hidden.h"
#include "numeric/quadrature.h"
#include "numeric/special.h"
#include "support/interrupt.h"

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

template <class Turn>
double stability(Turn turn, double end) {
  constexpr double kStep = 1e-4;
  return 1 - (turn(end) - turn(end * (1 - kStep))) / (end * kStep);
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
      for (std::size_t i = 0; i < cut.size(); ++i)
        sum += std::exp(log_weight[i] + j * log_odds[i]);
      sum *= std::exp(log_gamma_ratio(j + 1, 1 - gamma));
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

TreeLaw zipf_tree(ZipfFitness fitness, double p) {
  const ZipfSearch search{fitness.lowest(), fitness.gamma, p};
  const auto turn = [&](double time) { return search.turn(time); };
  const double end = end_of_search(turn, p);
  if (end == 0) return {};
  const double share = pareto_hit_chance(fitness.gamma, search.lowest * end);
  return {share, end, stability(turn, end), [=](const Numbers& counts) {
            return search.children(end, share, counts);
          }};
}

double poisson_tree_share(const Counts& means, double p) {
  const double mean = means.mean([](double x) { return x; });
  const double end = end_of_search(
      [&](double time) {
        return p / mean *
               means.mean([&](double x) { return -x * std::expm1(-x * time); });
      },
      p);
  return means.mean([&](double x) { return -std::expm1(-x * end); });
}

TreeLaw er_tree(double mean_degree, double p) {
  const auto turn = [&](double time) {
    return -p * std::expm1(-mean_degree * time);
  };
  const double end = end_of_search(turn, p);
  if (end == 0) return {};
  const double share = end / p;
  // A node that is reached after a share u of the others has Poisson children
  // with mean c exp(-c u). So many trials make a binomial Poisson.
  constexpr double kTrials = 1e15;
  const double c = mean_degree * p;
  const LinkChance chance = by_exponential_fitness(
      [=](double level) {
        return c * std::exp(c * share * std::expm1(-level)) / kTrials;
      },
      0);
  return {share, end, stability(turn, end), [=](const Numbers& counts) {
            return mixed_degrees(chance, kTrials, 1, counts);
          }};
}

// After Achlioptas, Clauset, Kempe and Moore (2009), with edges followed with
// probability p. At `time`, a stub has been hit with that probability.
TreeLaw configuration_tree(const Counts& degrees, double p) {
  const double mean = degrees.mean([](double d) { return d; });
  if (mean == 0) return {};
  const auto turn = [=](double time) {
    return p / mean *
           degrees.mean([&](double d) { return d * any_of(d - 1, time); });
  };
  const double end = std::min(end_of_search(turn, p), 1 - 1e-12);
  if (end == 0) return {};
  const double share = degrees.mean([&](double d) { return any_of(d, end); });

  const auto children = [=](const Numbers& counts) {
    // A node of degree d is reached at a time near 1 / d, or not at all.
    constexpr double kEarliest = 1e-7;
    constexpr double kNegligible = 1e-9;
    const Rule rule = composite_rule(
        std::log(kEarliest * std::min(end, 1 / degrees.degree.back())),
        std::log(end), std::min(1.5, 4 / std::sqrt(mean)));
    const double nodes = degrees.total() * share;
    // Early on, nearly every edge finds a new node. Such times are merged.
    constexpr double kSameChance = 1e-3;
    std::vector<Binomial> parts;
    std::vector<Binomial> open(degrees.size(), Binomial{0, 0, 0});
    for (std::size_t i = 0; i < rule.node.size(); ++i) {
      const double time = std::exp(rule.node[i]);
      const double child_chance = (p - turn(turn(time))) / (1 - time);
      for (std::size_t j = 0; j < degrees.size(); ++j) {
        const double d = degrees.degree[j];
        const double weight =
            rule.weight[i] * time * d * std::pow(1 - time, d - 1);
        if (weight <= kNegligible * share) continue;
        const Binomial part{d - 1, child_chance,
                            weight * degrees.count[j] / nodes};
        Binomial& last = open[j];
        if (std::abs(last.p - part.p) > kSameChance * part.p) {
          if (last.weight > 0) parts.push_back(last);
          last = {part.trials, part.p, 0};
        }
        last.weight += part.weight;
        last.p += (part.p - last.p) * part.weight / last.weight;
      }
      check_interrupt();
    }
    std::copy_if(open.begin(), open.end(), std::back_inserter(parts),
                 [](const Binomial& part) { return part.weight > 0; });
    return Mixture(parts).probability(counts);
  };
  return {share, end, stability(turn, end), children};
}

}  // namespace tracebias
