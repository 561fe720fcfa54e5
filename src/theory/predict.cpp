#include "theory/predict.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "numeric/special.h"
#include "theory/hidden.h"
#include "theory/reach.h"
#include "theory/situation.h"

namespace tracebias {
namespace {

using Case = Situation::Case;

Numbers one_less(Numbers degrees) {
  for (double& k : degrees) --k;
  return degrees;
}

double true_exponent(const Settings& model) {
  if (model.has("gamma")) return model.number("gamma");
  if (model.kind == "threshold") return 2;
  if (model.kind == "er" || model.kind == "complete")
    throw NoTheory("this model has no power-law tail");
  throw NoTheory(
      "the tail of this model depends on what it was given; see "
      "predict_degrees()");
}

// The largest of n independent degrees.
Numbers independent_maximum(const Mixture& mixture, double n,
                            const Numbers& degrees) {
  Numbers result = mixture.survival(degrees);
  const Numbers at_least = mixture.survival(one_less(degrees));
  for (std::size_t i = 0; i < result.size(); ++i) {
    const double log_upto = n * std::log1p(-result[i]);
    const double log_below = n * std::log1p(-at_least[i]);
    result[i] = result[i] < 1
                    ? std::max(0.0, -std::exp(log_upto) *
                                        std::expm1(log_below - log_upto))
                    : 0;
  }
  return result;
}

// The chance that the tree's start lies in the giant cluster.
double start_chance(const Situation& situation, const TreeLaw& law) {
  const Settings& model = situation.model;
  if (situation.probe.has("from") && !situation.is_uniform())
    throw NoTheory("the reach from a named node depends on its degree");
  if (!situation.starts_at_hub()) return law.share;
  const auto from_degree = [&](double degree) {
    return 1 - std::pow(1 - law.edge_chance, degree);
  };
  if (model.kind == "configuration") {
    const Numbers& degrees = model.numbers.at("degrees");
    return from_degree(*std::max_element(degrees.begin(), degrees.end()));
  }
  if (model.kind == "zipf") {  // at the median of the highest fitness
    const double gamma = model.number("gamma");
    const double lowest =
        model.number("mean_degree") * (gamma - 2) / (gamma - 1);
    const double fittest =
        lowest * std::pow(situation.n / std::log(2.0), 1 / (gamma - 1));
    return from_degree(fittest);
  }
  const Mixture degree({{situation.n - 1, model.number_or("p", 1), 1}});
  const double median_hub = bisect(
      [&](double k) {
        return std::log(2.0) / situation.n -
               degree.survival({std::floor(k)})[0];
      },
      0, situation.n);
  return from_degree(median_hub);
}

}  // namespace

double predict_exponent(const Settings& model, const Settings& probe) {
  const Situation situation(model, probe);
  if (situation.p == 0) throw NoTheory("with p = 0 no edge is seen");
  switch (situation.what) {
    case Case::kThinned:
      return true_exponent(model);
    case Case::kGrowth:
      return situation.growth().exponent();
    case Case::kPicked:
      if (probe.kind == "threshold" && model.number_or("p", 1) > 0) return 2;
      break;
    case Case::kTree: {
      const double gamma = true_exponent(model);
      const bool hubs_percolate = model.has("gamma") && gamma <= 3;
      if (!hubs_percolate) situation.tree_law();
      return gamma;
    }
    case Case::kUnknown:
      break;
  }
  situation.give_up();
}

double predict_reach(const Settings& model, const Settings& probe) {
  const Situation situation(model, probe);
  const double n = situation.n;
  if (probe.kind == "nodes") return n * situation.p;
  if (probe.kind == "threshold" || probe.kind == "hidden" ||
      situation.what == Case::kThinned)
    return n;
  if (situation.p == 0) return 1;
  const bool connected = model.kind == "ba" || model.kind == "complete";
  if (connected && probe.kind == "crawl")
    return std::max(1.0, std::round(n * probe.number("fraction")));
  const bool to_all =
      probe.kind == "traceroute" && !probe.has("targets") && !probe.has("to");
  if (connected && situation.p == 1 && (to_all || probe.kind == "tree"))
    return n;
  if (situation.what == Case::kGrowth) {
    if (probe.number_or("from", 0) != 0) situation.give_up();
    const double advantage =
        situation.starts_at_hub() ? hub_advantage(situation.growth(), n) : 1;
    return 1 + advantage * (growth_reach(situation.growth(), n).nodes - 1);
  }
  // The order of visits does not change which nodes a tree reaches.
  if (situation.what != Case::kTree && probe.kind != "tree")
    situation.give_up();
  const TreeLaw law = situation.tree_law();
  return n * law.share * start_chance(situation, law);
}

Numbers predict_degrees(const Settings& model, const Settings& probe,
                        const Numbers& degrees) {
  const Situation situation(model, probe);
  if (situation.what == Case::kUnknown) situation.give_up();
  if (situation.what == Case::kGrowth)
    return growth_degrees(situation.growth(), degrees);
  if (situation.what == Case::kTree)
    return situation.tree_law().children(one_less(degrees));
  if (model.kind == "ba")
    return thinned_ba_degrees(situation.growth(), degrees);
  return situation.mixture(degrees).probability(degrees);
}

Numbers predict_max_degree(const Settings& model, const Settings& probe,
                           const Numbers& degrees) {
  const Situation situation(model, probe);
  const double n = situation.n;
  const bool picked =
      situation.what == Case::kPicked && probe.kind == "threshold";
  const bool thinned =
      situation.what == Case::kThinned && probe.kind != "nodes";
  if (!picked &&
      !(thinned && (situation.is_uniform() || model.kind == "threshold"))) {
    throw NoTheory(
        "the maximum degree is known only for ER, complete and threshold "
        "graphs, whole or with edges picked");
  }
  // If every pair that passes the threshold is an edge, the fittest node is the
  // hub.
  const Settings& step = picked ? probe : model;
  if (step.kind == "threshold" && model.number_or("p", 1) * situation.p == 1 &&
      n > 1) {
    return degree_mixture(fittest_threshold_chance(n, step.number("threshold")),
                          n - 1, 1, degrees)
        .probability(degrees);
  }
  return independent_maximum(situation.mixture(degrees), n, degrees);
}

}  // namespace tracebias
