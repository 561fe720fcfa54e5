#include "theory/theory.h"

#include <algorithm>

#include "numeric/special.h"

namespace tracebias {
namespace {

Numbers with_false_edges(const Model& model, const Role& role, double mean_seen,
                         const Numbers& degrees) {
  constexpr double kMostFalse = 1000;  // each count costs a law of its own
  if (role.false_ends * mean_seen > kMostFalse)
    throw NoTheory("a bait has too many false edges to sum over");
  const Numbers chances = false_edge_chances(role.false_ends * mean_seen);
  Numbers sum(degrees.size(), 0.0);
  for (std::size_t count = 0; count < chances.size(); ++count) {
    const auto extra = static_cast<double>(count);
    Numbers rest = degrees;
    for (double& k : rest) k = std::max(0.0, k - extra);
    const Numbers law = model.degree_law(rest, role.kept);
    for (std::size_t i = 0; i < sum.size(); ++i)
      sum[i] += degrees[i] < extra ? 0 : chances[count] * law[i];
  }
  return sum;
}

double exponent_or_infinity(const Model& model) {
  try {
    return model.exponent();
  } catch (const NoTheory&) {
    return kInfinity;
  }
}

// A screen has a fixed number of baits. Its tests of one node are independent
// only if that node has few of all the others as neighbours. False edges follow
// the number of true ones, which must not swing between networks.
void require_sparse(const Model& model, double mean_degree,
                    const Response& response) {
  constexpr double kFewestBaits = 50;
  constexpr double kMostDensity = 0.02;
  constexpr double kLeastSteadyGamma = 2.5;
  const double n = model.nodes();
  if (response.roles[0].share * n < kFewestBaits ||
      mean_degree > kMostDensity * n)
    throw NoTheory(
        "the formula for a screen needs 50 baits and a sparse network");
  if (response.false_share > 0 &&
      exponent_or_infinity(model) < kLeastSteadyGamma)
    throw NoTheory(
        "with so heavy a tail, the number of false edges varies too much");
}

}  // namespace

void Theory::see_nothing(double nodes) {
  exponent = []() -> double { throw NoTheory("with p = 0 no edge is seen"); };
  reach = [=] { return nodes; };
  degrees = [=](Numbers values) {
    if (nodes == 0) throw NoTheory("with p = 0 no node is seen");
    for (double& k : values) k = k == 0 ? 1 : 0;
    return values;
  };
}

void Theory::see_through(const Model& model, const Response& response) {
  const double nodes = model.nodes() * response.share_seen();
  if (std::all_of(response.roles.begin(), response.roles.end(),
                  [](const Role& role) { return role.kept == 0; }))
    return see_nothing(nodes);
  exponent = [&model] { return model.exponent(); };
  reach = [=] { return nodes; };
  degrees = [&model, response](const Numbers& values) {
    double mean_seen = 0;  // needed only for false edges
    if (!response.is_thinning()) {
      const double mean_degree = model.mean_degree();
      require_sparse(model, mean_degree, response);
      mean_seen = mean_degree * response.edges_per_true_edge();
    }
    Numbers sum(values.size(), 0.0);
    for (const Role& role : response.roles) {
      const Numbers law = with_false_edges(model, role, mean_seen, values);
      for (std::size_t i = 0; i < sum.size(); ++i)
        sum[i] += law[i] * role.share / response.share_seen();
    }
    return sum;
  };
}

}  // namespace tracebias
