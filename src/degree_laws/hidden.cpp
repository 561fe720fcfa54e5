#include "degree_laws/hidden.h"

#include <algorithm>
#include <cmath>

#include "numeric/quadrature.h"
#include "numeric/special.h"
#include "support/error.h"
#include "support/interrupt.h"

namespace tracebias {
namespace {

// Past this rank a double cannot tell a quantile from 1 well enough.
constexpr double kHighestQuantileRank = 31;

double quantile(double rank) { return 1 / (1 + std::exp(-rank)); }

// Ranks from low to low + width, in the integral numbered `owner`.
struct Panel {
  std::size_t owner;
  double low;
  double width;

  double rank(std::size_t i) const {
    return low + width * panel_rule().node[i];
  }
  double weight(std::size_t i) const {
    const double odds = std::exp(-std::abs(rank(i)));
    return width * panel_rule().weight[i] * odds / square(1 + odds);
  }
  bool is_smooth(const double* values, double tolerance) const {
    const double highest =
        *std::max_element(values, values + panel_rule().node.size());
    const double rounding =
        1e-14 * std::exp(std::min(low + width, kHighestQuantileRank));
    return roughness(values) <= (tolerance + rounding) * highest + 1e-300;
  }
};

// Halves panels until is_fine(panel, values), then hands each node to
// take(owner, value, weight). evaluate(owners, ranks) gets a whole round at
// once, since it may call R.
template <class Evaluate, class IsFine, class Take>
void integrate_ranks(std::size_t owners, double highest_rank, Evaluate evaluate,
                     IsFine is_fine, Take take) {
  constexpr double kFirstWidth = 2;
  constexpr double kNarrowest = 1e-7;
  constexpr std::size_t kMostPanels = 500000;
  const std::size_t points = panel_rule().node.size();
  std::vector<Panel> panels;
  for (std::size_t owner = 0; owner < owners; ++owner) {
    for (int i = 0; kLowestRank + i * kFirstWidth < highest_rank - 1; ++i) {
      panels.push_back({owner, kLowestRank + i * kFirstWidth, kFirstWidth});
    }
  }
  while (!panels.empty()) {
    if (panels.size() > kMostPanels) {
      throw tracebias_error(
          "`kernel` or `fitness` is too irregular to integrate. Use "
          "simulate_exploration() instead.");
    }
    std::vector<std::size_t> whose;
    Numbers ranks;
    for (const Panel& panel : panels) {
      whose.insert(whose.end(), points, panel.owner);
      for (std::size_t i = 0; i < points; ++i) ranks.push_back(panel.rank(i));
    }
    const Numbers values = evaluate(whose, ranks);
    const double* value = values.data();
    std::vector<Panel> halves;
    for (const Panel& panel : panels) {
      if (panel.width < kNarrowest || is_fine(panel, value)) {
        for (std::size_t i = 0; i < points; ++i)
          take(panel.owner, value[i], panel.weight(i));
      } else {
        halves.push_back({panel.owner, panel.low, panel.width / 2});
        halves.push_back(
            {panel.owner, panel.low + panel.width / 2, panel.width / 2});
      }
      value += points;
    }
    panels.swap(halves);
    check_interrupt();
  }
}

Numbers mean_kernel(const Settings& settings, const Numbers& ranks) {
  const auto fitness_at = [&](Numbers levels) {
    for (double& level : levels) level = quantile(level);
    return settings.fitness(levels);
  };
  const Numbers own = fitness_at(ranks);
  Numbers mean(ranks.size(), 0.0);
  integrate_ranks(
      ranks.size(), kHighestQuantileRank,
      [&](const std::vector<std::size_t>& owners, const Numbers& others) {
        Numbers x(owners.size());
        for (std::size_t i = 0; i < x.size(); ++i) x[i] = own[owners[i]];
        return settings.kernel(x, fitness_at(others));
      },
      [](const Panel& panel, const double* values) {
        return panel.is_smooth(values, 1e-7);
      },
      [&](std::size_t owner, double value, double weight) {
        mean[owner] += value * weight;
      });
  return mean;
}

}  // namespace

LinkChance by_exponential_fitness(std::function<double(double)> chance,
                                  double highest) {
  // Beyond this, the weight of a rank underflows.
  constexpr double kHighestFitness = 670;
  return {[chance = std::move(chance)](Numbers ranks) {
            for (double& rank : ranks) rank = chance(softplus(rank));
            return ranks;
          },
          std::clamp(highest, 0.0, kHighestFitness) - kLowestRank};
}

// With r the probability for this node and the least fit one, the mean of
// min(1, r * x / x0) has a closed form.
LinkChance zipf_chance(double n, ZipfFitness fitness) {
  const double gamma = fitness.gamma;
  const double log_lowest =
      std::log(square(fitness.lowest()) / fitness.mean / n);
  return by_exponential_fitness(
      [=](double level) {
        const double log_r = std::min(0.0, log_lowest + level / (gamma - 1));
        return std::exp(log_r) *
               (1 - std::expm1((gamma - 2) * log_r) / (gamma - 2));
      },
      -log_lowest * (gamma - 1));
}

LinkChance threshold_chance(double threshold) {
  return by_exponential_fitness(
      [=](double x) { return std::min(1.0, std::exp(x - threshold)); },
      threshold);
}

// The others' fitness is exponential, given that it is below the maximum.
LinkChance fittest_threshold_chance(double n, double threshold) {
  return by_exponential_fitness(
      [=](double level) {
        const double log_quantile = level < 1 ? std::log(-std::expm1(-level))
                                              : std::log1p(-std::exp(-level));
        const double above_maximum = -std::expm1(log_quantile / n);
        const double above_need =
            std::min(1.0, std::exp(-threshold) / above_maximum);
        return std::max(0.0, above_need - above_maximum) / (1 - above_maximum);
      },
      threshold);
}

LinkChance kernel_chance(const Settings& settings) {
  return {[&settings](const Numbers& ranks) {
            constexpr std::ptrdiff_t kBatch =
                200;  // bounds the vectors that R sees
            Numbers chances;
            for (auto first = ranks.begin(); first != ranks.end();) {
              const auto last = first + std::min(kBatch, ranks.end() - first);
              const Numbers batch = mean_kernel(settings, Numbers(first, last));
              chances.insert(chances.end(), batch.begin(), batch.end());
              first = last;
            }
            return chances;
          },
          kHighestQuantileRank};
}

Mixture degree_mixture(const LinkChance& chance, double others, double kept,
                       Numbers degrees) {
  // On this scale every binomial has a standard deviation of 1.
  const auto stabilised = [&](double p) {
    return 2 * std::sqrt(others) *
           std::asin(std::sqrt(std::clamp(p, 0.0, 1.0)));
  };
  for (double& k : degrees) k = stabilised(k / std::max(others, 1.0));
  std::sort(degrees.begin(), degrees.end());

  // A binomial further than this from a wanted degree adds nothing to it, and
  // ten points resolve a panel that is this wide.
  constexpr double kReach = 16;
  constexpr double kWidest = 3;
  const auto is_fine = [&](const Panel& panel, const double* values) {
    const auto [lowest, highest] =
        std::minmax_element(values, values + panel_rule().node.size());
    const double low = stabilised(*lowest * kept);
    const double high = stabilised(*highest * kept);
    const auto wanted =
        std::lower_bound(degrees.begin(), degrees.end(), low - kReach);
    const bool matters = wanted != degrees.end() && *wanted < high + kReach;
    return !matters || high < 1e-6 ||
           (high - low < kWidest && panel.is_smooth(values, 1e-5));
  };
  std::vector<Binomial> parts;
  integrate_ranks(
      1, chance.highest_rank,
      [&](const std::vector<std::size_t>& /*owners*/, const Numbers& ranks) {
        return chance.at(ranks);
      },
      is_fine,
      [&](std::size_t /*owner*/, double value, double weight) {
        parts.push_back({others, value * kept, weight});
      });
  return Mixture(parts);
}

}  // namespace tracebias
