#pragma once

// Most exact degree distributions are mixtures of binomials.

#include <vector>

#include "support/numbers.h"

namespace tracebias {

struct Binomial {
  double trials;
  double p;
  double weight;
};

class Mixture {
 public:
  explicit Mixture(std::vector<Binomial> parts);

  Numbers probability(const Numbers& degrees) const;
  double mean() const;
  // P(degree > k) for each k.
  Numbers survival(const Numbers& degrees) const;

 private:
  struct Part : Binomial {
    double root_mean;
    double log_p;
    double log_miss;
    double weight_from_here;
  };
  using Parts = std::vector<Part>;

  std::pair<Parts::const_iterator, Parts::const_iterator> near(
      double k, double log_cutoff) const;
  double probability_near(double k, double log_cutoff) const;

  Parts parts_;
};

}  // namespace tracebias
