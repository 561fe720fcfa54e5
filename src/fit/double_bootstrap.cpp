#include "fit/double_bootstrap.h"

#include <algorithm>
#include <cmath>

#include "random/distributions.h"
#include "support/interrupt.h"

namespace tracebias {
namespace {

constexpr int kResamples = 500;
constexpr int kGridPoints = 200;

// The mean squared contrast over resamples of one size, by tail size.
class ErrorCurve {
 public:
  ErrorCurve(TailMethod method, const Cells& cells, double sample_size,
             double largest_share, Rng& rng) {
    const double largest = std::max(2.0, largest_share * sample_size - 1);
    for (int i = 0; i < kGridPoints; ++i)
      sizes_.push_back(
          std::round(2 * std::pow(largest / 2, i / (kGridPoints - 1.0))));
    sizes_.erase(std::unique(sizes_.begin(), sizes_.end()), sizes_.end());
    error_.assign(sizes_.size(), 0.0);
    Heartbeat heartbeat;
    for (int resample = 0; resample < kResamples; ++resample) {
      const auto indices =
          tail_indices(method, cells,
                       draw_multinomial(sample_size, cells.count, rng), sizes_);
      for (std::size_t i = 0; i < sizes_.size(); ++i)
        error_[i] += square(indices[i].contrast);
      heartbeat.beat(cells.count.size());
    }
  }

  // NaN if no size from `smallest` up has an error.
  double best_size(double smallest) const {
    double best = kNaN;
    double lowest = kInfinity;
    for (std::size_t i = 0; i < sizes_.size(); ++i) {
      if (sizes_[i] < smallest || !(error_[i] < lowest)) continue;
      lowest = error_[i];
      best = sizes_[i];
    }
    return best;
  }

 private:
  std::vector<double> sizes_;
  std::vector<double> error_;
};

// From the best tail size for the contrast to the best for the estimator, with
// the second-order index rho read off the first bootstrap. After Qi (2008),
// Draisma, de Haan, Peng and Pereira (1999), and Groeneboom and others (2003).
double size_factor(TailMethod method, double rho) {
  double ratio = rho / (rho - 1);
  if (method == TailMethod::kMoments) ratio = square(ratio);  // for xi >= 0
  if (method == TailMethod::kKernel)
    ratio = 143.0 / 3 * square(rho / (7 - rho));
  return std::pow(ratio, 1 / (1 - 2 * rho));
}

double best_tail_size(TailMethod method, const Tails& tails, const Cells& cells,
                      Rng& rng) {
  const double n = tails.size(1);
  const double first_size = std::floor(n * std::sqrt(0.5));
  // Degree 1 is left out of the search: spreading it distorts its logarithm.
  const double largest_share = tails.size(2) / n;
  const ErrorCurve first(method, cells, first_size, largest_share, rng);
  const ErrorCurve second(method, cells, std::floor(n / 2), largest_share, rng);
  // The smaller resample should want the smaller tail. If not, a minimum is
  // false, and the search starts further from the top.
  double k1 = first.best_size(0);
  double k2 = second.best_size(0);
  for (int step = 1; k2 > k1; ++step) {
    const double smallest = 0.005 * n * step;
    if (std::isnan(second.best_size(smallest))) break;
    k1 = first.best_size(smallest);
    k2 = second.best_size(smallest);
  }
  const double rho = std::log(k1) / (2 * std::log(k1 / first_size));
  return std::clamp(std::round(k1 * k1 / k2 * size_factor(method, rho)), 2.0,
                    n - 1);
}

}  // namespace

TailIndexFit fit_tail_index(TailMethod method, const Tails& tails, double k_min,
                            Rng& rng) {
  const Counts& counts = tails.counts();
  const bool chosen = std::isnan(k_min);
  if (chosen && tails.size(1) < 6) return {{}, k_min};
  const Cells cells = spread_into_cells(counts);
  const double size =
      chosen ? best_tail_size(method, tails, cells, rng) : tails.size(k_min);
  if (std::isnan(size)) return {{}, k_min};
  for (std::size_t i = counts.size(); std::isnan(k_min); --i) {
    if (i == 1 || tails.size(counts.degree[i - 1]) >= size)
      k_min = counts.degree[i - 1];
  }
  const double xi = tail_indices(method, cells, cells.count, {size})[0].xi;
  // The standard errors for a large tail (de Haan and Ferreira 2006); the
  // kernel's is taken as that of the moments.
  const double error =
      (method == TailMethod::kHill ? xi : std::hypot(1, xi)) / std::sqrt(size);
  return {{xi, error, error}, k_min};
}

}  // namespace tracebias
