#pragma once

// The paper's Eq. 3 at finite n: given its fitness, a node's degree is
// binomial.

#include <cmath>
#include <functional>

#include "degree_laws/mixture.h"
#include "support/settings.h"

namespace tracebias {

// The chance that a node links to a random other one, given its rank in
// fitness. A rank z is the logit of a quantile, which resolves both tails.
struct LinkChance {
  std::function<Numbers(const Numbers&)> at;
  double highest_rank;
};

constexpr double kLowestRank = -30;

// From a function of one exponential fitness, which is constant, or too
// unlikely to matter, above `highest`.
LinkChance by_exponential_fitness(std::function<double(double)> chance,
                                  double highest);

// A density in proportion to x^-gamma, with this mean.
struct ZipfFitness {
  double mean;
  double gamma;

  double lowest() const { return mean * (gamma - 2) / (gamma - 1); }
  // The fitness that this share of the nodes exceeds.
  double top(double share) const {
    return lowest() * std::pow(share, -1 / (gamma - 1));
  }
};

LinkChance zipf_chance(double n, ZipfFitness fitness);
LinkChance threshold_chance(double threshold);
// The same for the fittest of n nodes, by the rank of that maximum.
LinkChance fittest_threshold_chance(double n, double threshold);
// From the user's own `fitness` and `kernel`.
LinkChance kernel_chance(const Settings& settings);

// The degree among `others` nodes, each link kept with probability `kept`.
// The mixture is accurate at and next to the given degrees.
Mixture degree_mixture(const LinkChance& chance, double others, double kept,
                       Numbers degrees);

// Its chance of each of those degrees.
inline Numbers mixed_degrees(const LinkChance& chance, double others,
                             double kept, const Numbers& degrees) {
  return degree_mixture(chance, others, kept, degrees).probability(degrees);
}

}  // namespace tracebias
