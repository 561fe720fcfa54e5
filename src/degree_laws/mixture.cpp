#include "degree_laws/mixture.h"

#include <algorithm>
#include <cmath>

#include "numeric/r_math.h"
#include "numeric/special.h"
#include "support/interrupt.h"

namespace tracebias {
namespace {

constexpr double kUsualCutoff = 60;
constexpr double kUnderflowCutoff = 750;

}  // namespace

Mixture::Mixture(std::vector<Binomial> parts) {
  std::sort(parts.begin(), parts.end(),
            [](const Binomial& a, const Binomial& b) {
              return a.trials * a.p < b.trials * b.p;
            });
  double weight_left = 0;
  parts_.resize(parts.size());
  for (std::size_t i = parts.size(); i-- > 0;) {
    Binomial part = parts[i];
    part.p = std::clamp(part.p, 0.0, 1.0);
    weight_left += part.weight;
    parts_[i] = {part, std::sqrt(part.trials * part.p), std::log(part.p),
                 std::log1p(-part.p), weight_left};
  }
}

// A binomial gives k less than exp(-(sqrt(k) - sqrt(mean))^2), so only parts
// whose mean is near k matter.
std::pair<Mixture::Parts::const_iterator, Mixture::Parts::const_iterator>
Mixture::near(double k, double log_cutoff) const {
  const auto first_above = [&](double root) {
    return std::partition_point(
        parts_.begin(), parts_.end(),
        [&](const Part& part) { return part.root_mean < root; });
  };
  return {first_above(std::sqrt(k) - std::sqrt(log_cutoff)),
          first_above(std::sqrt(k) + std::sqrt(log_cutoff))};
}

double Mixture::probability_near(double k, double log_cutoff) const {
  double sum = 0;
  double trials = -1;
  double log_choices = 0;
  for (auto [part, end] = near(k, log_cutoff); part != end; ++part) {
    if (k > part->trials) continue;
    if (part->trials != trials) {
      trials = part->trials;
      log_choices = log_choose(trials, k);
    }
    const double hits = k > 0 ? k * part->log_p : 0;
    const double misses = k < trials ? (trials - k) * part->log_miss : 0;
    sum += part->weight * std::exp(log_choices + hits + misses);
  }
  return sum;
}

Numbers Mixture::probability(const Numbers& degrees) const {
  Numbers result;
  Heartbeat heartbeat;
  for (const double k : degrees) {
    const double sum = k < 0 ? 0 : probability_near(k, kUsualCutoff);
    result.push_back(
        sum > 1e-18 || k < 0 ? sum : probability_near(k, kUnderflowCutoff));
    heartbeat.beat(parts_.size());
  }
  return result;
}

double Mixture::mean() const {
  double sum = 0;
  for (const Part& part : parts_) sum += part.weight * part.trials * part.p;
  return sum;
}

Numbers Mixture::survival(const Numbers& degrees) const {
  Numbers result;
  Heartbeat heartbeat;
  for (const double k : degrees) {
    auto [part, end] = near(std::max(k, 0.0), kUsualCutoff);
    double sum = end == parts_.end() ? 0 : end->weight_from_here;
    for (; part != end; ++part)
      sum += part->weight * binomial_survival(k, part->trials, part->p);
    result.push_back(k < 0 ? 1 : std::min(sum, 1.0));
    heartbeat.beat(parts_.size());
  }
  return result;
}

}  // namespace tracebias
