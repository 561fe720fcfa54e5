#include "theory/threshold_tree.h"

#include <algorithm>
#include <cmath>

#include "numeric/special.h"
#include "support/interrupt.h"

namespace tracebias {
namespace {

constexpr double kStep = 0.1;  // of logarithmic grids
constexpr double kLeastMean = 1e-4;

// Calls visit(value, weight) on equal shares of a standard exponential.
template <class Visit>
void over_exponential(int points, Visit visit) {
  for (int i = 0; i < points; ++i)
    visit(-std::log1p(-(i + 0.5) / points), 1.0 / points);
}

// Calls visit(value, width) on a grid that is even in the logarithm.
template <class Visit>
void over_logarithm(double low, double high, double step, Visit visit) {
  const int points = static_cast<int>(std::ceil(std::log(high / low) / step));
  const double exact = std::log(high / low) / points;
  for (int i = 0; i < points; ++i) {
    const double value = low * std::exp((i + 0.5) * exact);
    visit(value, 2 * value * std::sinh(exact / 2));
  }
}

// Nodes by the logarithm of their mean number of children.
class OffspringMeans {
 public:
  explicit OffspringMeans(double most)
      : nodes_(static_cast<std::size_t>(place(most)) + 3, 0.0) {}

  void add(double mean, double nodes) {
    if (mean <= kLeastMean) return;
    const double at = place(mean);
    const auto cell = static_cast<std::size_t>(at);
    nodes_.at(cell) += nodes * (1 + std::floor(at) - at);
    nodes_.at(cell + 1) += nodes * (at - std::floor(at));
  }

  // Children are Poisson. Where that is narrower than the grid, they are the
  // mean.
  double with_children(double children) const {
    if (children * square(kStep) > 1) {
      const double at = place(children);
      const auto cell = static_cast<std::size_t>(at);
      if (cell + 1 >= nodes_.size()) return 0;
      const double part = at - std::floor(at);
      return ((1 - part) * nodes_[cell] + part * nodes_[cell + 1]) / kStep /
             children;
    }
    double sum = 0;
    const double log_factorial = log_gamma(children + 1);
    for (std::size_t cell = 0; cell < nodes_.size(); ++cell) {
      const double mean =
          kLeastMean * std::exp(kStep * static_cast<double>(cell));
      sum += nodes_[cell] *
             std::exp(children * std::log(mean) - mean - log_factorial);
    }
    return sum;
  }

  double parents() const {
    double sum = 0;
    for (std::size_t cell = 0; cell < nodes_.size(); ++cell)
      sum -=
          nodes_[cell] *
          std::expm1(-kLeastMean * std::exp(kStep * static_cast<double>(cell)));
    return sum;
  }

 private:
  static double place(double mean) {
    return std::log(mean / kLeastMean) / kStep;
  }

  Numbers nodes_;
};

// The neighbours of rank u that escape those of lesser fitness, which have had
// their turns at `rate` a rank: the integral of K exp(-p rate (z - u)) / z^2.
double free_neighbours(const ThresholdTree& tree, double hub, double u,
                       double rate) {
  constexpr int kPoints = 8;
  const double first = std::max(u, tree.scale / tree.nodes);
  const double width = first / (1 + tree.p * rate * first);
  const double span = tree.scale / hub - first;
  const double end = span / (span + width);
  double sum = 0;
  for (int i = 0; i < kPoints && span > 0; ++i) {
    const double w = end * (i + 0.5) / kPoints;
    const double z = first + width * w / (1 - w);
    sum += std::exp(-tree.p * rate * (z - u)) / square(z * (1 - w));
  }
  return tree.scale * width * end * sum / kPoints;
}

// Adds nodes of rank u, before whom a Poisson number of fitter ones had turns.
void add_turn(const ThresholdTree& tree, double hub, double u, double earlier,
              double rate, double nodes, OffspringMeans& offspring) {
  double mean = tree.p * (1 - tree.p) * free_neighbours(tree, hub, u, rate);
  double chance = std::exp(-earlier);
  for (int count = 1; mean > kLeastMean; ++count) {
    offspring.add(mean, nodes * chance);
    chance *= earlier / count;
    mean *= 1 - tree.p;
    if (count > earlier && chance < 1e-6) break;
  }
}

void add_rank(const ThresholdTree& tree, double hub, double u, double nodes,
              OffspringMeans& offspring) {
  const double p = tree.p;
  // After so many turns of fitter nodes, no neighbour is left.
  const double most_earlier = 3 + 2 * std::log(tree.scale / kLeastMean) / p;
  // The hub's children take their turns at times that are even in (0, 1).
  const double latest = std::min(1.0, most_earlier / (p * u));
  over_logarithm(1e-4 * latest, latest, 3 * kStep,
                 [&](double time, double width) {
                   add_turn(tree, hub, u, p * time * (u - hub), p * time,
                            nodes * p * width, offspring);
                 });
  if (p * (u - hub) > most_earlier) return;
  // Those that it missed come next, each found at a rate of 1 / rank.
  over_exponential(6, [&](double wait, double weight) {
    const auto rate_at = [&](double rank) {
      return p - (1 - p) * std::expm1(-wait * u / rank);
    };
    add_turn(tree, hub, u, (u - hub) * rate_at((u + hub) / 2), rate_at(1.5 * u),
             nodes * (1 - p) * weight, offspring);
  });
}

}  // namespace

// Both average over the rank of the hub, with fewer points where each costs
// more. In the end every fitter neighbour has had its turn.
double ThresholdTree::reach() const {
  double sum = 1;
  over_exponential(400, [&](double hub, double weight) {
    over_logarithm(
        hub, std::min(nodes, scale / hub), kStep, [&](double v, double width) {
          sum +=
              weight * width * (1 - (1 - p) * std::exp(-p * (scale / v - hub)));
        });
  });
  return sum;
}

Numbers ThresholdTree::counts(const Numbers& degrees) const {
  OffspringMeans offspring(2 * nodes);
  over_exponential(2000, [&](double hub, double weight) {
    offspring.add(p * std::min(nodes, scale / hub), weight);
  });
  over_exponential(16, [&](double hub, double weight) {
    over_logarithm(hub, std::min(nodes, scale / hub), kStep,
                   [&](double u, double width) {
                     add_rank(*this, hub, u, weight * width, offspring);
                   });
    check_interrupt();
  });
  const double leaves = reach() - offspring.parents();
  Numbers result(degrees.size());
  for_each_index(result.size(), [&](std::size_t i) {
    const double k = degrees[i];
    result[i] = k == 0 ? 0 : k == 1 ? leaves : offspring.with_children(k - 1);
  });
  return result;
}

}  // namespace tracebias
