#pragma once

#include <cstddef>
#include <vector>

#include "numeric/special.h"
#include "random/rng.h"
#include "support/counts.h"

namespace tracebias {

// P(k) in proportion to k^-gamma on the integers from k_min to k_max.
struct PowerLaw {
  double gamma;
  double k_min;
  double k_max;

  double normaliser() const;  // relative to the term at k_min
  std::vector<double> log_probability(const std::vector<double>& degrees) const;
  // P(degree >= k) for each k.
  std::vector<double> at_least(const std::vector<double>& degrees) const;
  void draw(double size, Rng& rng, Counts& counts) const;
};

// An estimate of the tail index, xi = 1 / (gamma - 1), which is 0 or less for a
// light tail.
struct IndexEstimate {
  double index = kNaN;
  // Standard errors, on each side of the index.
  double error_below = kNaN;
  double error_above = kNaN;

  double gamma() const { return index > 0 ? 1 + 1 / index : kNaN; }
};

// Positive degrees up to k_max, with what fits need to know of every tail.
class Tails {
 public:
  Tails(const Counts& counts, double k_max);

  const Counts& counts() const { return counts_; }
  double k_max() const { return k_max_; }
  std::size_t first_index(double k_min) const;
  // A fit needs two distinct degrees.
  bool can_fit(double k_min) const {
    return first_index(k_min) + 2 <= counts_.size();
  }
  double size(double k_min) const { return size_[first_index(k_min)]; }
  double size_from(std::size_t index) const { return size_[index]; }
  // The mean of log(degree / k_min) over the tail.
  double mean_log(double k_min) const;

  // The largest gap between the two distribution functions over every integer
  // from k_min up. Stops early once it has passed `enough`.
  double ks_distance(const PowerLaw& law, double enough = kInfinity) const;
  double log_likelihood(const PowerLaw& law) const;

  // The degrees worth trying as k_min, each `spacing` times the last or more.
  std::vector<double> candidates(double spacing) const;

 private:
  // The part of ks_distance() from the degrees [first, end).
  double largest_gap(const PowerLaw& law, std::size_t first, std::size_t end,
                     double enough) const;

  Counts counts_;
  double k_max_;
  std::vector<double> size_;     // of the tail from each degree, and a last 0
  std::vector<double> log_sum_;  // of log(degree / lowest) over that tail
};

}  // namespace tracebias
