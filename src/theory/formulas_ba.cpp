#include <algorithm>
#include <iterator>

#include "degree_laws/range.h"
#include "numeric/special.h"
#include "theory/ba_tree.h"
#include "theory/formulas.h"
#include "theory/growth_reach.h"

namespace tracebias {
namespace {

// The limit holds only where the reach no longer leans on the first few nodes.
BaTree settled_tree(const BaModel& model, double p) {
  constexpr double kLowestGamma = 2.7;  // below, targets are often repeated
  constexpr double kMostLinks = 10;
  constexpr double kFewestPerLink = 2000;
  const double m = model.growth(p).m;
  if (model.exponent() < kLowestGamma || m > kMostLinks ||
      model.nodes() < kFewestPerLink * m)
    throw NoTheory(
        "the formula needs gamma from 2.7, m up to 10, and n from 2,000 m");
  BaTree tree(model.nodes(), m, model.exponent(), p);
  if (!is_close(BaTree(model.nodes() / 10, m, model.exponent(), p).share(),
                tree.share()))
    throw NoTheory("the tree depends on the first few nodes at this n and p");
  return tree;
}

void add_cluster(const BaModel& model, const TreeSearch& search,
                 Theory& theory) {
  const bool is_random = search.start == StartAt::kRandom;
  if (search.start != StartAt::kHub && !is_random) return;
  if (search.p < 1) {
    theory.reach = [&model, is_random, p = search.p] {
      const double share = settled_tree(model, p).share();
      return model.nodes() * share * (is_random ? share : 1);
    };
  }
  if (!search.is_breadth_first) return;
  theory.degrees_cover_tail = false;
  theory.degrees = [&model, is_random, p = search.p](const Numbers& degrees) {
    const BaTree tree = settled_tree(model, p);
    const double share = tree.share();
    // Each of the oldest hundred nodes has a law of its own.
    const double highest =
        p * model.growth(p).m *
        std::pow(model.nodes() / 100, 1 / (model.exponent() - 1));
    return where_sound(
        degrees,
        [&](double k) { return k <= highest && (k > 0 || !is_random); },
        [&](const Numbers& sound) {
          Numbers law = tree.degrees(sound);
          for (double& chance : law) chance = std::max(0.0, chance) / share;
          return law;
        });
  };
}

}  // namespace

void ba_growth(const BaModel& model, double p, Theory& theory) {
  if (p == 0) return theory.see_nothing(1);
  const Growth growth = model.growth(p);
  const double n = model.nodes();
  theory.exponent = [=] { return growth.exponent(); };
  theory.reach = [=] {
    if (!is_reach_in_range(growth))
      throw NoTheory(
          "the formula lets a newcomer link twice to one node, which matters "
          "with these m, p and gamma");
    return growth_reach(growth, n).nodes;
  };
  theory.degrees = [=](const Numbers& degrees) {
    const GrowthReach reach = growth_reach(growth, n);
    return growth_degrees(growth, n, reach.nodes / reach.landings, degrees);
  };
}

void ba_tree(const BaModel& model, const TreeSearch& search, Theory& theory) {
  if (search.p == 0) return;
  if (!model.is_tree()) {
    // Up to gamma = 3, the hubs form a giant cluster at any p.
    if (search.is_breadth_first && model.exponent() <= 3)
      theory.exponent = [&model] { return model.exponent(); };
    return add_cluster(model, search, theory);
  }
  if (search.p == 1) return theory.see_all(model);
  theory.reason = "no formula is known for a tree from this start";
  if (search.start != StartAt::kHub && search.start != StartAt::kFirst) return;
  ba_growth(model, search.p, theory);
  if (search.start == StartAt::kFirst) return;
  // Measured: from the hub, the law holds as far as it does from the first node
  // of a network 1 / p^2 times as large, down to p = 0.5.
  theory.degrees = [growth = model.growth(search.p),
                    n = model.nodes()](const Numbers& degrees) {
    return growth_degrees(growth, n / square(std::max(0.5, growth.p)), growth.p,
                          degrees);
  };
  theory.reach = [growth = model.growth(search.p), n = model.nodes()] {
    if (!is_hub_advantage_in_range(growth))
      throw NoTheory("with so large a gamma, the hub need not be an old node");
    return 1 + hub_advantage(growth, n) * (growth_reach(growth, n).nodes - 1);
  };
}

}  // namespace tracebias
