#include "theory/situation.h"

#include "theory/hidden.h"
#include "theory/predict.h"

namespace tracebias {
namespace {

Counts given_degrees(const Settings& model) {
  Tally tally;
  for (const double degree : model.numbers.at("degrees")) tally.add(degree);
  return tally.counts();
}

LinkChance link_chance(const Settings& settings, double n) {
  if (settings.kind == "zipf")
    return zipf_chance(n, settings.number("mean_degree"),
                       settings.number("gamma"));
  if (settings.kind == "threshold")
    return threshold_chance(settings.number("threshold"));
  if (settings.kind == "hidden") return kernel_chance(settings);
  throw NoTheory("no formula is known for this model");
}

}  // namespace

Situation::Situation(const Settings& of_model, const Settings& of_probe)
    : model(of_model),
      probe(of_probe),
      n(model.number("n")),
      p(probe.number_or("p", 1)),
      what(classify()) {}

Situation::Case Situation::classify() const {
  const std::string& kind = probe.kind;
  const bool is_tree_graph = model.kind == "ba" && model.number("m") == 1;
  if (kind.empty() || kind == "edges" || (kind == "nodes" && p > 0))
    return Case::kThinned;
  if (kind == "growth") return Case::kGrowth;
  if ((kind == "threshold" || kind == "hidden") && is_uniform())
    return Case::kPicked;
  if (kind == "traceroute" && !probe.has("targets") && !probe.has("to")) {
    if (is_tree_graph) return Case::kThinned;
    if (!probe.has("from") && probe.number("sources") == 1) return Case::kTree;
  }
  if (kind == "tree" && is_tree_graph) {
    if (p == 1) return Case::kThinned;
    return probe.has("from") || starts_at_hub() ? Case::kGrowth
                                                : Case::kUnknown;
  }
  if (kind == "tree" && probe.word("order") == "breadth") return Case::kTree;
  return Case::kUnknown;
}

bool Situation::starts_at_hub() const {
  return probe.kind == "tree" && !probe.has("from") &&
         probe.word("start") == "hub";
}

TreeLaw Situation::tree_law() const {
  TreeLaw law{};
  if (model.kind == "zipf") {
    law = zipf_tree(model.number("mean_degree"), model.number("gamma"), p);
  } else if (is_uniform()) {
    law = er_tree((n - 1) * model.number_or("p", 1), p);
  } else if (model.kind == "configuration") {
    law = configuration_tree(given_degrees(model), p);
  } else {
    throw NoTheory(
        "the degrees of neighbours in this model are correlated, and no "
        "formula for its tree is known");
  }
  if (law.share == 0)
    throw NoTheory(
        "the tree dies out before it reaches a finite share of the network");
  return law;
}

Mixture Situation::mixture(const Numbers& degrees) const {
  if (what == Case::kPicked)
    return degree_mixture(link_chance(probe, n), n - 1, model.number_or("p", 1),
                          degrees);
  if (is_uniform()) return Mixture({{n - 1, model.number_or("p", 1) * p, 1}});
  if (model.kind != "configuration")
    return degree_mixture(link_chance(model, n), n - 1, p, degrees);
  const Counts given = given_degrees(model);
  std::vector<Binomial> parts;
  for (std::size_t i = 0; i < given.size(); ++i)
    parts.push_back({given.degree[i], p, given.count[i] / n});
  return Mixture(parts);
}

void Situation::give_up() const {
  std::string which;
  if (probe.kind == "tree")
    which = probe.word("order") == "depth" && model.kind != "ba"
                ? " in depth-first order"
                : " from this start or in this order";
  if (probe.kind == "traceroute") which = " with these sources and targets";
  throw NoTheory("no formula is known for the " + probe.kind + " probe" +
                 which + " on this model");
}

}  // namespace tracebias
