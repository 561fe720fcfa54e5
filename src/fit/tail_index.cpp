#include "fit/tail_index.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "numeric/special.h"

namespace tracebias {
namespace {

// Sums of the first three powers of log(degree / threshold) over the tail.
class LogMoments {
 public:
  explicit LogMoments(TailMethod method) : hill_(method == TailMethod::kHill) {}

  void lower_threshold(double drop, double above) {
    third_ += drop * (3 * second_ + drop * (3 * first_ + drop * above));
    second_ += drop * (2 * first_ + drop * above);
    first_ += drop * above;
  }

  // Hill (1975), or Dekkers, Einmahl and de Haan (1989).
  TailIndex index(double size) const {
    const double m1 = first_ / size;
    const double m2 = second_ / size;
    const double m3 = third_ / size;
    if (hill_) return {m1, m2 - 2 * m1 * m1};
    const double xi = m1 + 1 - 0.5 / (1 - m1 * m1 / m2);
    return {xi, xi - (std::sqrt(m2 / 2) + 1 - 2 / (3 * (1 - m1 * m2 / m3)))};
  }

 private:
  bool hill_;
  double first_ = 0;
  double second_ = 0;
  double third_ = 0;
};

// Groeneboom, Lopuhaa and de Wolf (2003). Both kernels are polynomials in
// (rank / size)^2, so sums of the log spacings times powers of rank suffice.
class KernelSums {
 public:
  void lower_threshold(double drop, double above) {
    double plain = drop * above;
    double smoothed = drop * std::pow(above, kAlpha);
    for (std::size_t j = 0; j < plain_.size(); ++j) {
      plain_[j] += plain;
      smoothed_[j] += smoothed;
      plain *= above * above;
      smoothed *= above * above;
    }
  }

  TailIndex index(double size) const {
    const double biweight = estimate(size, 15.0 / 8, {1, -2, 1, 0});
    return {biweight, biweight - estimate(size, 35.0 / 16, {1, -3, 3, -1})};
  }

 private:
  using Terms = std::array<double, 4>;
  static constexpr double kAlpha = 0.6;

  double estimate(double size, double height, const Terms& kernel) const {
    double positive = 0;
    double level = 0;
    double derivative = 0;
    double scale = 1;
    for (std::size_t j = 0; j < kernel.size(); ++j) {
      positive += kernel[j] * scale * plain_[j];
      level += kernel[j] * scale * smoothed_[j];
      derivative += kernel[j] * scale * smoothed_[j] *
                    (1 + kAlpha + 2 * static_cast<double>(j));
      scale /= size * size;
    }
    return height * positive / size - 1 + derivative / level;
  }

  Terms plain_{};
  Terms smoothed_{};
};

// Lowers the threshold cell by cell. A size that ends inside a cell takes that
// share of it.
template <class Sums>
std::vector<TailIndex> walk_down(Sums sums, const Cells& cells,
                                 const std::vector<double>& count,
                                 const std::vector<double>& sizes) {
  const auto take = [](Sums& into, double width, double above, double added) {
    into.lower_threshold(width / 2, above + added / 6);
    into.lower_threshold(width / 2, above + added * 5 / 6);
  };
  std::vector<TailIndex> indices;
  indices.reserve(sizes.size());
  double above = 0;
  double threshold = 0;
  for (std::size_t i = 0; i < count.size() && indices.size() < sizes.size();
       ++i) {
    if (count[i] == 0) continue;
    if (above > 0) sums.lower_threshold(threshold - cells.top[i], above);
    const double width = cells.top[i] - cells.bottom[i];
    while (indices.size() < sizes.size() &&
           sizes[indices.size()] < above + count[i]) {
      const double size = sizes[indices.size()];
      Sums partial = sums;
      take(partial, width * (size - above) / count[i], above, size - above);
      indices.push_back(partial.index(size));
    }
    take(sums, width, above, count[i]);
    above += count[i];
    threshold = cells.bottom[i];
  }
  indices.resize(sizes.size(), sums.index(above));
  return indices;
}

}  // namespace

Cells spread_into_cells(const Counts& counts) {
  constexpr double kCellsPerLogUnit = 32;
  Cells cells;
  for (std::size_t i = counts.size(); i-- > 0;) {
    const double k = counts.degree[i];
    const int parts = static_cast<int>(std::ceil(kCellsPerLogUnit / k));
    for (int part = 0; part < parts; ++part) {
      cells.top.push_back(
          std::log(k + 0.5 - static_cast<double>(part) / parts));
      cells.bottom.push_back(std::log(k + 0.5 - (part + 1.0) / parts));
      cells.count.push_back(counts.count[i] / parts);
    }
  }
  return cells;
}

std::vector<TailIndex> tail_indices(TailMethod method, const Cells& cells,
                                    const std::vector<double>& count,
                                    const std::vector<double>& sizes) {
  return method == TailMethod::kKernel
             ? walk_down(KernelSums(), cells, count, sizes)
             : walk_down(LogMoments(method), cells, count, sizes);
}

}  // namespace tracebias
