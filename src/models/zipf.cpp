#include "models/zipf.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace tracebias {
namespace {

const bool registered = Models::add<ZipfModel>("zipf");

}  // namespace

ZipfModel::ZipfModel(const Settings& settings)
    : Model(settings),
      fitness_{settings.number("mean_degree"), settings.number("gamma")} {}

double ZipfModel::expected_edges() const {
  return std::min(pairs(), nodes() * fitness_.mean / 2);
}

// Renyi's representation gives exponential variables already sorted.
void ZipfModel::draw_weights(Rng& rng) {
  const double lowest = fitness_.lowest() / std::sqrt(fitness_.mean * nodes());
  const double tail_index = 1 / (fitness_.gamma - 1);
  const std::size_t n = node_count();
  weight_.resize(n);
  double level = 0;
  for_each_index(n, [&](std::size_t i) {
    level += rng.exponential() / static_cast<double>(n - i);
    weight_[n - 1 - i] = lowest * std::exp(level * tail_index);
  });
}

std::vector<Block> ZipfModel::even_blocks() const {
  // Narrow blocks waste fewer picks, but there are more pairs of them.
  const double spread = 1 + 2 / std::pow(expected_edges() + 1, 0.25);
  std::vector<Block> blocks;
  for (auto first = weight_.begin(); first != weight_.end();) {
    const auto end = std::upper_bound(first, weight_.end(), *first / spread,
                                      std::greater<>());
    blocks.push_back({first - weight_.begin(), end - weight_.begin()});
    first = end;
  }
  return blocks;
}

void ZipfModel::sample(Rng& rng, EdgeList& edges) {
  edges.reset(node_count(), 1.05 * expected_edges());
  draw_weights(rng);
  const std::vector<Block> blocks = even_blocks();
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      const Block rows = blocks[j];
      const Block columns = blocks[i];
      const double highest =
          std::min(1.0, weight_[rows.first] * weight_[columns.first]);
      const double lowest = weight_[rows.end - 1] * weight_[columns.end - 1];
      const std::size_t before = edges.size();
      pick_pairs(rows, columns, highest, rng,
                 [&](std::int64_t a, std::int64_t b) {
                   const double level = rng.uniform() * highest;
                   if (level < lowest || level < weight_[a] * weight_[b])
                     edges.add(a, b);
                 });
      if (edges.size() / kStepsPerCheck > before / kStepsPerCheck)
        check_interrupt();
    }
  }
}

Numbers ZipfModel::degree_law(const Numbers& degrees, double kept) const {
  return mixed_degrees(zipf_chance(nodes(), fitness_), nodes() - 1, kept,
                       degrees);
}

}  // namespace tracebias
