#include "recovery/stand_in.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "random/distributions.h"

namespace tracebias {
namespace {

// Hands out the traits in turn, each turned into the distribution that is asked
// for.
class Prior {
 public:
  explicit Prior(const Traits& traits) : traits_(traits) {}
  double normal() { return traits_.at(next_++); }
  double uniform(double low, double high) {
    return low + (high - low) * std::erfc(-normal() / std::sqrt(2)) / 2;
  }
  double log_uniform(double low, double high) {
    return low * std::pow(high / low, uniform(0, 1));
  }
  // The part of the range that lies outside 0 to 1 is the chance of exactly 0
  // or 1.
  double share(double low, double high) {
    return std::clamp(uniform(low, high), 0.0, 1.0);
  }

 private:
  const Traits& traits_;
  std::size_t next_ = 0;
};

// Nodes lie on a torus, and a place counts along a curve that fills it
// (Morton's order), so that places which are close are nearly always close on
// the torus too.
constexpr std::uint32_t kOddBits = 0x55555555U;

std::uint32_t spread_bits(std::uint32_t x) {
  x &= 0xffffU;
  x = (x | x << 8) & 0x00ff00ffU;
  x = (x | x << 4) & 0x0f0f0f0fU;
  x = (x | x << 2) & 0x33333333U;
  return (x | x << 1) & kOddBits;
}

// A random place in a square around `home` that covers this share of the torus.
std::uint32_t place_near(std::uint32_t home, double share, Rng& rng) {
  const double side = 0x1p16 * std::sqrt(std::min(1.0, share));
  const auto moved = [&](std::uint32_t coordinate) {
    const auto step = static_cast<std::int32_t>((rng.uniform() - 0.5) * side);
    // With the bits in between set, carries pass over them.
    return ((coordinate | ~kOddBits) + spread_bits(step)) & kOddBits;
  };
  return moved(home) | moved(home >> 1) << 1;
}

// A place that rises with the degree, blurred by this much in its logarithm.
std::uint32_t place_by_degree(double log_degree, double blur, Rng& rng) {
  const double noise = 2.45 * blur * (rng.uniform() - rng.uniform());
  return static_cast<std::uint32_t>(0x1p32 * (log_degree + noise + 5) / 20);
}

}  // namespace

struct StandInBuilder::Recipe {
  // The degrees follow Burr's law above `lowest`. It has a power-law tail, and
  // a body that ranges from piled up at the low end to a narrow hump.
  double mean_degree;
  double tail_index;
  double hump;
  double lowest;
  // Multiplies the log of each weight. At 0, the network is regular.
  double dispersion;
  double leaves;    // the share of nodes with a tenth of the usual weight
  double largest;   // the cap on degrees, as a share of the nodes
  double isolated;  // the share of nodes with no edge
  // Regions differ in density, by this standard deviation of its logarithm.
  double regional_spread;
  double region_size;
  // The share of stubs that join nearby nodes, and how that falls with the
  // degree of the node and the density of its region.
  double nearby;
  double nearby_by_degree;
  double nearby_by_region;
  double reach;  // how many nodes are nearby, over the degree
  double reach_spread;
  double cliques;        // the share of the nearby stubs that form cliques
  double clique_growth;  // the chance of the next larger size
  // The share of the other stubs that join like degrees or, if negative, unlike
  // ones.
  double assortative;
  bool is_bipartite;

  explicit Recipe(Prior prior)
      : mean_degree(1.8 + std::min(120.0, 8 * std::exp(1.1 * prior.normal()))),
        tail_index(std::max(0.01, prior.uniform(-0.15, 0.9))),
        hump(std::exp(0.3 + 0.5 * prior.normal())),
        lowest(
            std::max(1.0, std::floor(mean_degree * prior.uniform(-1.2, 0.55)))),
        dispersion(prior.share(-0.2, 4)),
        leaves(prior.share(-0.8, 0.5)),
        largest(prior.log_uniform(0.05, 0.5)),
        isolated(prior.share(-6, 0.8)),
        regional_spread(prior.uniform(0, 1.1)),
        region_size(prior.log_uniform(20, 700)),
        nearby(prior.share(0.1, 1.05)),
        nearby_by_degree(prior.uniform(-0.4, 0.7)),
        nearby_by_region(prior.uniform(0, 1)),
        reach(prior.log_uniform(0.7, 4)),
        reach_spread(prior.uniform(0, 2)),
        cliques(prior.share(-0.4, 1.2)),
        clique_growth(prior.uniform(0, 0.8)),
        assortative([u = prior.uniform(-0.8, 1)] {
          return u * std::sqrt(std::abs(u));
        }()),
        is_bipartite(prior.uniform(0, 1) < 0.08) {
    if (prior.uniform(0, 1) < 0.12) lay_out_as_map();
  }

  // Roads, power lines and lattices have few edges, all of them short. Traits
  // that are drawn apart would hardly ever give that.
  void lay_out_as_map() {
    mean_degree = 2.3 + mean_degree / 8;
    lowest = 1;
    dispersion *= 0.3;
    nearby = 1;
    reach_spread *= 0.5;
    cliques *= 0.5;
  }
};

void StandInBuilder::draw_degrees(const Recipe& recipe, Node nodes, Rng& rng) {
  Buffer<double> weight(nodes);
  region_.resize(nodes);
  const double shape = recipe.tail_index * recipe.hump;
  for (Node node = 0; node < nodes; ++node) {
    const bool is_new_region = node == 0 || rng.chance(1 / recipe.region_size);
    region_[node] = is_new_region ? draw_normal(rng) : region_[node - 1];
    const double burr = std::log(
        std::expm1(std::min(500.0, shape * rng.exponential())) / shape);
    weight[node] =
        std::exp(recipe.dispersion *
                 (burr / recipe.hump + recipe.regional_spread * region_[node] -
                  (rng.chance(recipe.leaves) ? std::log(10) : 0)));
  }
  // The cap takes some weight away, so the scale is found in a few steps.
  const double cap = std::max(recipe.largest * nodes,
                              std::min(nodes / 2.0, 3 * recipe.mean_degree));
  const double wanted =
      std::min(recipe.mean_degree - recipe.lowest, cap / 2) * nodes;
  double scale = 1;
  for (int step = 0; step < 3; ++step) {
    double sum = 0;
    for (const double one : weight) sum += std::min(cap, one * scale);
    scale *= wanted / sum;
  }
  degree_.resize(nodes);
  for (Node node = 0; node < nodes; ++node)
    degree_[node] = static_cast<Node>(
        recipe.lowest + std::min(cap, weight[node] * scale) + rng.uniform());
}

void StandInBuilder::place_stubs(const Recipe& recipe, Rng& rng) {
  for (Buffer<Stub>& stubs : stubs_) stubs.clear();
  const auto nodes = static_cast<double>(degree_.size());
  // Stubs reach out over several scales.
  std::array<double, 8> reaches{};
  for (std::size_t i = 0; i < reaches.size(); ++i)
    reaches[i] =
        recipe.reach * std::exp(recipe.reach_spread * static_cast<double>(i) /
                                (reaches.size() - 1));
  for (Node node = 0; node < nodes; ++node) {
    const Node degree = degree_[node];
    const double log_degree = std::log(degree);
    const double odds =
        recipe.nearby *
        std::exp(-recipe.nearby_by_degree *
                     (log_degree - std::log(recipe.mean_degree)) -
                 recipe.nearby_by_region * region_[node]);
    const double nearby_share = odds / (odds + 1 - recipe.nearby);
    const double sorted_share =
        (1 - nearby_share) * std::abs(recipe.assortative);
    int nearby = 0;
    for (Node stub = 0; stub < degree; ++stub) {
      const double lot = rng.uniform();
      if (lot < nearby_share) {
        ++nearby;
      } else if (lot < nearby_share + sorted_share) {
        stubs_[kByDegree].push_back(
            {place_by_degree(log_degree, 1, rng), node});
      } else {
        stubs_[kRandom].push_back(
            {static_cast<std::uint32_t>(rng.bits() >> 32), node});
      }
    }
    const auto home = static_cast<std::uint32_t>(0x1p32 * node / nodes);
    const auto add_nearby = [&](std::size_t kind) {
      const double share = degree * reaches[rng.below(reaches.size())] / nodes;
      stubs_[kind].push_back({place_near(home, share, rng), node});
      return kGroupSize[kind] - 1;
    };
    int in_cliques =
        recipe.is_bipartite
            ? 0
            : static_cast<int>(nearby * recipe.cliques + rng.uniform());
    nearby -= in_cliques;
    while (in_cliques >= 2) {
      std::size_t kind = kFirstClique;
      while (kind + 1 < kGroupSize.size() &&
             kGroupSize[kind + 1] - 1 <= in_cliques &&
             rng.chance(recipe.clique_growth))
        ++kind;
      in_cliques -= add_nearby(kind);
    }
    for (nearby += in_cliques; nearby > 0;) nearby -= add_nearby(kNearby);
  }
}

// Each side gets half of the stubs, and one has mostly the higher degrees.
void StandInBuilder::choose_sides(const Recipe& recipe, Rng& rng) {
  Buffer<Stub> order(degree_.size());
  for (std::size_t node = 0; node < order.size(); ++node)
    order[node] = {
        place_by_degree(std::log(degree_[node]), 2 * recipe.cliques, rng),
        static_cast<Node>(node)};
  sort_by_place(order);
  double left = std::accumulate(degree_.begin(), degree_.end(), 0.0) / 2;
  side_.resize(degree_.size());
  for (const Stub stub : sorted_)
    side_[stub.node] = static_cast<char>((left -= degree_[stub.node]) < 0);
}

// By radix, on the upper 22 bits: finer than that, the order does not matter.
void StandInBuilder::sort_by_place(const Buffer<Stub>& stubs) {
  constexpr int kBits = 11;
  const auto pass = [&](const Buffer<Stub>& from, Buffer<Stub>& to, int shift) {
    const auto digit = [&](Stub stub) {
      return stub.place >> shift & ((1U << kBits) - 1);
    };
    next_.assign((1U << kBits) + 1, 0);
    for (const Stub stub : from) ++next_[digit(stub) + 1];
    std::partial_sum(next_.begin(), next_.end(), next_.begin());
    to.resize(from.size());
    for (const Stub stub : from) to[next_[digit(stub)]++] = stub;
  };
  pass(stubs, half_sorted_, 32 - 2 * kBits);
  pass(half_sorted_, sorted_, 32 - kBits);
}

void StandInBuilder::join_groups(int size, EdgeList& edges) const {
  for (std::size_t first = 0; first + size <= sorted_.size(); first += size) {
    for (int a = 0; a < size; ++a) {
      for (int b = 0; b < a; ++b)
        edges.add(sorted_[first + a].node, sorted_[first + b].node);
    }
  }
}

// Joins stubs of the same rank on their own sides.
void StandInBuilder::join_across_sides(EdgeList& edges) {
  const std::size_t all = sorted_.size();
  const std::size_t first_side =
      std::stable_partition(sorted_.begin(), sorted_.end(),
                            [&](Stub stub) { return side_[stub.node] == 0; }) -
      sorted_.begin();
  if (first_side == 0 || first_side == all) return;
  const std::size_t count = all / 2;
  for (std::size_t e = 0; e < count; ++e)
    edges.add(sorted_[e * first_side / count].node,
              sorted_[first_side + e * (all - first_side) / count].node);
}

void StandInBuilder::build(const Traits& traits, Node nodes, Rng& rng,
                           EdgeList& edges) {
  const Recipe recipe{Prior(traits)};
  draw_degrees(recipe,
               std::max(2, static_cast<Node>(nodes * (1 - recipe.isolated))),
               rng);
  place_stubs(recipe, rng);
  if (recipe.is_bipartite) choose_sides(recipe, rng);
  edges.reset(nodes);
  for (std::size_t kind = 0; kind < stubs_.size(); ++kind) {
    sort_by_place(stubs_[kind]);
    if (recipe.is_bipartite) {
      join_across_sides(edges);
    } else if (kind == kByDegree && recipe.assortative < 0) {
      for (std::size_t e = 0; e < sorted_.size() / 2; ++e)
        edges.add(sorted_[e].node, sorted_[sorted_.size() - 1 - e].node);
    } else {
      join_groups(kGroupSize[kind], edges);
    }
  }
  edges.simplify();
}

}  // namespace tracebias
