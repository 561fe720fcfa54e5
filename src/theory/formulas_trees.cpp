#include <algorithm>
#include <cmath>

#include "degree_laws/range.h"
#include "numeric/special.h"
#include "theory/formulas.h"
#include "theory/threshold_tree.h"
#include "theory/uncorrelated_tree.h"

namespace tracebias {
namespace {

// The start and the first hubs have a law of their own. A prediction holds only
// where this many nodes have about that degree.
constexpr double kFewestAlike = 10;

// What the limit law of a tree needs to know of one finite network.
struct FiniteTree {
  TreeLaw law;
  double hub_degree;
  double most_children;  // for which the law holds
  bool is_large;         // as far as this model's own checks go
};

FiniteTree require_giant(const Model& model, const FiniteTree& tree) {
  // For ER this is 2 n (c - 1)^3, which must be far outside the critical
  // window.
  constexpr double kLeastClearance = 100;
  if (tree.law.share == 0)
    throw NoTheory(
        "the tree dies out before it reaches a finite share of the network");
  if (!tree.is_large ||
      model.nodes() * tree.law.share * square(tree.law.stability) <
          kLeastClearance)
    throw NoTheory(
        "the formula is for a large network, and this one is too small for "
        "these settings");
  return tree;
}

double reach(const Model& model, const TreeSearch& search,
             const FiniteTree& tree) {
  const double start_chance =
      search.start == StartAt::kHub
          ? 1 - std::pow(1 - tree.law.edge_chance, tree.hub_degree)
          : tree.law.share;
  return model.nodes() * tree.law.share * start_chance;
}

Numbers degrees(const Model& model, const TreeSearch& search,
                const FiniteTree& tree, const Numbers& wanted) {
  // The law treats the search as a smooth flow. It is not one if the hub's
  // first two generations take much of the network.
  const bool is_smooth =
      square(search.p) * tree.hub_degree * model.mean_degree() <
      model.nodes() / 4;
  const double most = is_smooth ? tree.most_children : -1;
  Numbers result = where_sound(
      wanted, [&](double k) { return k > 0 && k - 1 <= most; },
      [&](Numbers children) {
        for (double& k : children) --k;
        return tree.law.children(children);
      });
  for (std::size_t i = 0; i < result.size(); ++i) {
    const double k = wanted[i];
    if (k > 0) {
      const double nearby =
          model.nodes() * tree.law.share * result[i] * std::sqrt(k);
      if (nearby < kFewestAlike && k <= tree.hub_degree) result[i] = kNaN;
    } else {  // a start that found nothing
      const double alone = search.start == StartAt::kHub
                               ? std::pow(1 - search.p, tree.hub_degree)
                               : model.degree_law({0}, search.p)[0];
      result[i] = alone / reach(model, search, tree);
    }
  }
  return result;
}

// `solve` gives the finite tree for a probability p.
void add_tree(const Model& model, const TreeSearch& search,
              bool nodes_are_alike,
              const std::function<FiniteTree(double)>& solve, Theory& theory) {
  if (search.p == 0) return;
  const auto giant = [&model, solve, p = search.p] {
    return require_giant(model, solve(p));
  };
  const bool is_named =
      search.start == StartAt::kFirst || search.start == StartAt::kNamed;
  if (is_named && !nodes_are_alike) {
    theory.reason = "what a tree sees from a named node depends on its degree";
    return;
  }
  // The order of visits does not change which nodes a tree reaches.
  if (!theory.reach)
    theory.reach = [=, &model] { return reach(model, search, giant()); };
  theory.reason = "no formula is known for a tree in depth-first order";
  if (!search.is_breadth_first) return;
  theory.exponent = [&model, solve, p = search.p] {
    const double gamma = model.exponent();
    if (gamma > 3 && solve(p).law.share == 0) require_giant(model, solve(p));
    return gamma;
  };
  theory.degrees = [=, &model](const Numbers& wanted) {
    return degrees(model, search, giant(), wanted);
  };
}

}  // namespace

void any_tree(const Model& model, const TreeSearch& search, Theory& theory) {
  theory.reason =
      "the degrees of neighbours in this model are correlated, and no formula "
      "is known for this tree";
  if (search.p == 0) theory.see_nothing(1);
  if (search.p == 1 && model.is_connected())
    theory.reach = [&] { return model.nodes(); };
}

void er_tree_theory(const ErModel& model, const TreeSearch& search,
                    Theory& theory) {
  const auto solve = [&model](double p) {
    const double n = model.nodes();
    const Mixture degree = model.mixture(1);
    const double median_hub = bisect(
        [&](double k) {
          return std::log(2.0) / n - degree.survival({std::floor(k)})[0];
        },
        0, n);
    return FiniteTree{er_tree((n - 1) * model.p(), p), median_hub, kInfinity,
                      true};
  };
  add_tree(model, search, true, solve, theory);
}

void zipf_tree_theory(const ZipfModel& model, const TreeSearch& search,
                      Theory& theory) {
  const auto solve = [&model](double p) {
    const double n = model.nodes();
    const ZipfFitness fitness = model.fitness();
    const TreeLaw law = zipf_tree(fitness, p);
    // A finite network has no fitness above that of its top node, and caps the
    // chance of a link at 1.
    constexpr double kStep = 0.05;
    const LinkChance chance = zipf_chance(n, fitness);
    const auto expected_degree = [&](double top_share) {
      return (n - 1) * chance.at({std::log(1 / top_share - 1)})[0];
    };
    Counts finite;
    for (int step = 0; step * kStep < std::log(2 * n); ++step) {
      const double share = std::exp(-step * kStep);
      finite.append(expected_degree(share * std::exp(-kStep / 2)), share);
    }
    double top_share = std::min(0.5, kFewestAlike / n);
    while (top_share < 0.5 &&
           !is_close(expected_degree(top_share), fitness.top(top_share)))
      top_share *= 1.2;
    return FiniteTree{
        law, fitness.top(std::log(2.0) / n),
        top_share < 0.5 ? p * fitness.top(top_share) : -1,
        law.share > 0 && is_close(poisson_tree_share(finite, p), law.share)};
  };
  add_tree(model, search, false, solve, theory);
}

void threshold_tree_theory(const ThresholdModel& model,
                           const TreeSearch& search, Theory& theory) {
  if (search.p == 0 || search.start != StartAt::kHub) return;
  const double n = model.nodes();
  const auto solve = [tree = ThresholdTree{
                          n, n * n * std::exp(-model.threshold()), search.p}] {
    // There must be many hubs, and the first must not be tied with others.
    constexpr double kLeastScale = 200;
    if (tree.scale * square(tree.p) < kLeastScale ||
        tree.scale > tree.nodes / 2)
      throw NoTheory(
          "the formula needs n^2 exp(-threshold) from 200 / p^2 to n / 2");
    return tree;
  };
  theory.reach = [=] { return solve().reach(); };
  if (!search.is_breadth_first || search.p == 1) return;
  theory.exponent = [] { return 1.0; };
  theory.degrees = [=](const Numbers& wanted) {
    const ThresholdTree tree = solve();
    const double reach = tree.reach();
    Numbers law = tree.counts(wanted);
    // The grid would smear the hubs that have all other nodes as neighbours.
    // They have p (1 - p) n children, and this is about four of its steps
    // below.
    for (std::size_t i = 0; i < law.size(); ++i)
      law[i] =
          wanted[i] > 0.7 * tree.p * (1 - tree.p) * n ? kNaN : law[i] / reach;
    return law;
  };
}

void configuration_tree_theory(const ConfigurationModel& model,
                               const TreeSearch& search, Theory& theory) {
  const auto solve = [&model](double p) {
    const Counts given = model.exact_degrees();
    const double stubs = 2 * model.expected_edges();
    // The share of a node's edges that matching at random would repeat, and
    // that a simple network sends elsewhere.
    const auto clashing = [&](double degree) {
      double share = 0;
      for (std::size_t j = 0; j < given.size(); ++j) {
        const double links = degree * given.degree[j] / stubs;
        if (links > 0)
          share += given.count[j] * (links + std::expm1(-links)) / degree;
      }
      return share;
    };
    double most = kInfinity;
    double all_clashing = 0;
    for (std::size_t i = given.size(); i-- > 0;) {
      check_interrupt();
      const double share = clashing(given.degree[i]);
      all_clashing += share * given.count[i] * given.degree[i] / stubs;
      if (share > kNeglected) most = p * given.degree[i] / 2;
    }
    return FiniteTree{configuration_tree(given, p), given.degree.back(), most,
                      all_clashing < kNeglected};
  };
  add_tree(model, search, false, solve, theory);
}

}  // namespace tracebias
