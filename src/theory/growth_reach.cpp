#include "theory/growth_reach.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "numeric/special.h"
#include "random/distributions.h"
#include "support/interrupt.h"

namespace tracebias {
namespace {

// Means, and the variance of the reached nodes' weight.
struct State {
  GrowthReach reach;
  double variance;

  State after(double births, State per_birth) const {
    return {{reach.nodes + births * per_birth.reach.nodes,
             reach.landings + births * per_birth.reach.landings},
            variance + births * per_birth.variance};
  }
};

// The founders link to all older nodes, so their number reached is a chain.
State founders(Growth growth) {
  const auto size = static_cast<std::size_t>(growth.m) + 1;
  Numbers chance(size + 1, 0.0);
  chance[1] = 1;
  for (std::size_t older = 1; older < size; ++older) {
    for (std::size_t reached = older; reached >= 1; --reached) {
      const double moves =
          chance[reached] * any_of(static_cast<double>(reached), growth.p);
      chance[reached] -= moves;
      chance[reached + 1] += moves;
    }
  }
  double mean = 0;
  double mean_square = 0;
  for (std::size_t reached = 1; reached <= size; ++reached) {
    mean += chance[reached] * static_cast<double>(reached);
    mean_square += chance[reached] * square(static_cast<double>(reached));
  }
  return {{mean, 0}, square(growth.appeal()) * (mean_square - square(mean))};
}

struct Point {
  double share;
  double weight;
};

// Two points with the first three moments of a Beta distribution.
std::array<Point, 2> beta_points(double mean, double variance) {
  const double widest = mean * (1 - mean);
  if (!(variance > 1e-14 * square(mean) && variance < widest))
    return {{{mean, 1}, {mean, 0}}};
  const double spread = std::sqrt(variance);
  const double half_skew = (1 - 2 * mean) * spread / (widest + variance);
  const double root = std::hypot(half_skew, 1);
  return {
      {{mean + spread * (half_skew - root), (root + half_skew) / (2 * root)},
       {mean + spread * (half_skew + root), (root - half_skew) / (2 * root)}}};
}

// Eq. 2 at t nodes. For m > 1 it is not linear in the reached nodes' share of
// all weight, and that share varies widely between networks, so it is averaged
// over a Beta distribution.
State per_birth(Growth growth, State state, double t) {
  const auto [m, gamma, p] = growth;
  const double s = growth.appeal();
  const double total = m * (t - m - 1) + s * t;
  const double mean = (state.reach.landings + s * state.reach.nodes) / total;
  double reached = 0;
  double second_moment = 0;
  for (const auto [y, weight] :
       beta_points(mean, state.variance / square(total))) {
    const double r = any_of(m, p * y);
    const double landings_if_reached =
        m * y * (p + (1 - p) * any_of(m - 1, p * y));
    reached += weight * r;
    second_moment += weight * (2 * total * (y - mean) * (m * y + s * r) +
                               m * y * (1 - y + m * y) +
                               2 * s * landings_if_reached + s * s * r);
  }
  return {{reached, m * mean}, second_moment - square(m * mean + s * reached)};
}

}  // namespace

GrowthReach growth_reach(Growth growth, double n) {
  State state = founders(growth);
  double t = growth.m + 1;
  while (t < n) {
    // Birth by birth at first, then by the midpoint rule in steps of 0.5%.
    const double births = std::min(n - t, std::max(1.0, std::floor(t / 200)));
    const double half = (births - 1) / 2;
    state = state.after(
        births,
        per_birth(growth, state.after(half, per_birth(growth, state, t)),
                  t + half));
    t += births;
  }
  return state.reach;
}

// In the Polya urn form of the model (Berger, Borgs, Chayes and Saberi 2014),
// node t takes an independent Beta share of all final weight so far. Given the
// shares, the expected weight of a cluster follows a linear recursion. The
// shares have no closed form to average over, so fixed draws are used.
double hub_advantage(Growth growth, double n) {
  constexpr int kDraws = 4000;
  // Later nodes are hardly ever the hub; the larger gamma, the later they can
  // be.
  const int births =
      static_cast<int>(std::min(n, 40 * square(growth.gamma - 1)));
  const double s = growth.appeal();
  Rng rng(0, 0, Stage::kModel);
  double from_hub = 0;
  double from_first = 0;
  for (int draw = 0; draw < kDraws; ++draw) {
    double hub_share = 1;
    double hub_cluster = 1;
    double first_cluster = 1;
    double typical_cluster = 1;  // that of a node picked by weight
    for (int older = 1; older < births; ++older) {
      const double own = draw_gamma(s, rng);
      const double share = own / (own + draw_gamma(older * (1 + s) - 1, rng));
      const double rest = 1 - share;
      const double dilution = 1 - (1 - growth.p) * share;
      hub_cluster = share > hub_share * rest
                        ? share + growth.p * rest * typical_cluster
                        : hub_cluster * dilution;
      hub_share = std::max(hub_share * rest, share);
      first_cluster *= dilution;
      typical_cluster = square(share) +
                        rest * (rest + 2 * growth.p * share) * typical_cluster;
    }
    from_hub += hub_cluster;
    from_first += first_cluster;
    check_interrupt();
  }
  return from_hub / from_first;
}

// Below gamma = 2.8 a few hubs hold so much weight that the error passes 10%,
// unless most nodes are reached anyway.
bool is_reach_in_range(Growth growth) {
  return growth.m == 1 || growth.gamma >= 2.8 || growth.m * growth.p >= 1.5;
}

// The recursion takes weights for degrees. Past gamma = 5 the largest degree is
// so small that chance, not weight, decides which node has it.
bool is_hub_advantage_in_range(Growth growth) { return growth.gamma <= 5; }

}  // namespace tracebias
