#include <algorithm>
#include <cmath>

#include "numeric/special.h"
#include "theory/formulas.h"

namespace tracebias {
namespace {

// The largest of n independent degrees. An edge has two ends, so small degrees
// are not independent: below `first_sound` the result is NaN, unless all of
// those together are negligible.
Numbers independent_maximum(
    const std::function<Mixture(const Numbers&)>& law_near, double n,
    double first_sound, Numbers degrees) {
  constexpr double kNegligible = 1e-3;
  degrees.push_back(first_sound);
  const Mixture law = law_near(degrees);
  const auto log_at_most = [&](Numbers values) {
    values = law.survival(values);
    for (double& value : values) value = n * std::log1p(-value);
    return values;
  };
  Numbers result = log_at_most(degrees);
  Numbers one_less = degrees;
  for (double& k : one_less) --k;
  const Numbers log_below = log_at_most(one_less);
  const bool small_ones_matter = std::exp(log_below.back()) > kNegligible;
  result.pop_back();
  for (std::size_t i = 0; i < result.size(); ++i) {
    result[i] = std::isinf(result[i])
                    ? 0
                    : std::max(0.0, -std::exp(result[i]) *
                                        std::expm1(log_below[i] - result[i]));
    if (small_ones_matter && degrees[i] < first_sound) result[i] = kNaN;
  }
  return result;
}

void require_many_nodes(double n) {
  constexpr double kFewest = 200;
  if (n < kFewest)
    throw NoTheory("the degrees of so few nodes are far from independent");
}

// Each pair that passes a threshold is an edge with probability `kept`.
Theory::Law threshold_maximum(double n, double threshold, double kept) {
  return [=](const Numbers& degrees) {
    if (kept == 1 && n > 1) {  // the fittest node is the hub
      return mixed_degrees(fittest_threshold_chance(n, threshold), n - 1, 1,
                           degrees);
    }
    require_many_nodes(n);
    // The nodes above half the threshold all pair with one another.
    // bench/predictions.R checks the margin over that clique.
    const double clique = n * std::exp(-threshold / 2) * kept;
    return independent_maximum(
        [&](const Numbers& near) {
          return degree_mixture(threshold_chance(threshold), n - 1, kept, near);
        },
        n, std::round(std::max((3 + 4 * kept) * clique, 3 + 2 * kept)),
        degrees);
  };
}

Theory::Law picked_degrees(const ErModel& model, const LinkChance& chance) {
  return [&model, chance](const Numbers& degrees) {
    return mixed_degrees(chance, model.nodes() - 1, model.p(), degrees);
  };
}

}  // namespace

void er_edges(const ErModel& model, double kept, Theory& theory) {
  theory.max_degree = [&model, kept](const Numbers& degrees) {
    const double p = model.p() * kept;
    if (p == 0 || p == 1) return model.degree_law(degrees, kept);
    require_many_nodes(model.nodes());
    return independent_maximum(
        [&](const Numbers&) { return model.mixture(kept); }, model.nodes(), 3,
        degrees);
  };
}

void er_threshold(const ErModel& model, double threshold, Theory& theory) {
  if (model.p() > 0) theory.exponent = [] { return 2.0; };
  theory.degrees = picked_degrees(model, threshold_chance(threshold));
  theory.max_degree = threshold_maximum(model.nodes(), threshold, model.p());
}

void er_hidden(const ErModel& model, const Settings& fitness_and_kernel,
               Theory& theory) {
  theory.degrees = picked_degrees(model, kernel_chance(fitness_and_kernel));
}

void threshold_edges(const ThresholdModel& model, double kept, Theory& theory) {
  theory.max_degree = threshold_maximum(model.nodes(), model.threshold(), kept);
}

}  // namespace tracebias
