#include "models/hidden.h"

#include <algorithm>
#include <cmath>

#include "degree_laws/hidden.h"
#include "support/error.h"

namespace tracebias {
namespace {

const bool registered = Models::add<HiddenModel>("hidden");

constexpr std::size_t kBatch = std::size_t{1} << 16;
constexpr double kRounding = 1e-9;

[[noreturn]] void refuse_kernel() {
  throw tracebias_error(
      "`kernel` is not monotone in the fitness, though `monotone = TRUE` says "
      "so. Use `monotone = FALSE`.");
}

// Blocks are narrowest at both ends, where fitness changes fastest with rank.
std::vector<Block> rank_blocks(std::int64_t n) {
  std::vector<Block> blocks;
  for (std::int64_t first = 0; first < n; first = blocks.back().end) {
    blocks.push_back({first, first + 1 + std::min(first, n - 1 - first) / 6});
  }
  return blocks;
}

// A symmetric table, row by row, must rise throughout or fall throughout.
void require_monotone(const Numbers& table, std::size_t width) {
  bool rises = false;
  bool falls = false;
  for (std::size_t i = width; i < table.size(); ++i) {
    rises = rises || table[i] > table[i - width] * (1 + kRounding);
    falls = falls || table[i] < table[i - width] * (1 - kRounding);
  }
  if (rises && falls) refuse_kernel();
}

}  // namespace

HiddenModel::HiddenModel(const Settings& settings)
    : Model(settings),
      settings_(settings),
      monotone_(settings.number_or("monotone", 0) != 0) {}

double HiddenModel::expected_edges() const {
  if (monotone_ || nodes() <= kMaxNodesForAllPairs) return 0;
  throw tracebias_error("`n` must be at most " +
                        show_number(kMaxNodesForAllPairs) + ", not " +
                        show_number(nodes()) +
                        ", because every pair is tried. If the kernel is "
                        "monotone, use model_hidden() with `monotone = TRUE`.");
}

// Sorted uniforms are the normalised partial sums of exponentials.
void HiddenModel::draw_fitness(Rng& rng) {
  Numbers levels(node_count());
  double sum = 0;
  for_each_index(levels.size(),
                 [&](std::size_t i) { levels[i] = sum += rng.exponential(); });
  sum += rng.exponential();
  for (double& level : levels) level = std::min(level / sum, 1 - 0x1p-53);
  fitness_ = settings_.fitness(levels);
  if (monotone_ && !std::is_sorted(fitness_.begin(), fitness_.end())) {
    std::sort(fitness_.begin(), fitness_.end());
  }
}

std::vector<HiddenModel::Cell> HiddenModel::bounded_cells() const {
  const std::vector<Block> blocks = rank_blocks(node_count());
  Numbers corners;
  for (const Block& block : blocks) {
    corners.push_back(fitness_[block.first]);
    corners.push_back(fitness_[block.end - 1]);
  }
  Numbers x;
  Numbers y;
  for (const double corner : corners) {
    x.insert(x.end(), corners.size(), corner);
    y.insert(y.end(), corners.begin(), corners.end());
  }
  const Numbers table = settings_.kernel(x, y);
  require_monotone(table, corners.size());

  std::vector<Cell> cells;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      const std::size_t corner = 2 * (i * corners.size() + j);
      const auto [lowest, highest] =
          std::minmax(table[corner], table[corner + corners.size() + 1]);
      cells.push_back({blocks[i], blocks[j], lowest, highest});
    }
  }
  return cells;
}

void HiddenModel::thin_candidates(Rng& rng, EdgeList& edges) {
  if (candidates_.empty()) return;
  Numbers x(candidates_.size());
  Numbers y(candidates_.size());
  for (std::size_t i = 0; i < candidates_.size(); ++i) {
    x[i] = fitness_[candidates_[i].row];
    y[i] = fitness_[candidates_[i].column];
  }
  const Numbers probability = settings_.kernel(x, y);
  for (std::size_t i = 0; i < candidates_.size(); ++i) {
    const auto [row, column, cell] = candidates_[i];
    if (probability[i] > cell->highest * (1 + kRounding) ||
        probability[i] < cell->lowest * (1 - kRounding)) {
      refuse_kernel();
    }
    if (rng.uniform() * cell->highest < probability[i]) edges.add(row, column);
  }
  candidates_.clear();
  check_interrupt();
}

void HiddenModel::sample(Rng& rng, EdgeList& edges) {
  draw_fitness(rng);
  const Block all{0, node_count()};
  const std::vector<Cell> cells =
      monotone_ ? bounded_cells() : std::vector<Cell>{{all, all, 0, 1}};
  double expected = 0;
  for (const Cell& cell : cells)
    expected += count_pairs(cell.rows, cell.columns) * cell.highest;
  edges.reset(node_count(), monotone_ ? expected : 0);
  for (const Cell& cell : cells) {
    pick_pairs(cell.rows, cell.columns, cell.highest, rng,
               [&](std::int64_t row, std::int64_t column) {
                 candidates_.push_back({static_cast<Node>(row),
                                        static_cast<Node>(column), &cell});
                 if (candidates_.size() == kBatch) thin_candidates(rng, edges);
               });
  }
  thin_candidates(rng, edges);
}

double HiddenModel::mean_degree() const {
  return degree_mixture(kernel_chance(settings_), nodes() - 1, 1, {}).mean();
}

Numbers HiddenModel::degree_law(const Numbers& degrees, double kept) const {
  return mixed_degrees(kernel_chance(settings_), nodes() - 1, kept, degrees);
}

}  // namespace tracebias
