#include "recovery/tallied_response.h"

#include <algorithm>
#include <cmath>

#include "numeric/special.h"

namespace tracebias {
namespace {

// A little of each wide bin spills into its neighbours, so that a hub which the
// surrogates happened not to show is not impossible.
void blur(Numbers& chances) {
  constexpr double kSpill = 0.1;
  const Numbers sharp = chances;
  for (auto seen = static_cast<std::size_t>(DegreeBins::kLastSingle) + 1;
       seen + 2 < sharp.size(); ++seen) {
    const double flow = kSpill * (sharp[seen] - sharp[seen + 1]);
    chances[seen] -= flow;
    chances[seen + 1] += flow;
  }
}

}  // namespace

void TalliedResponse::add(const TalliedResponse& other, double weight) {
  for (std::size_t bin = 0; bin < nodes_.size(); ++bin) {
    for (std::size_t seen = 0; seen < nodes_[bin].size(); ++seen)
      nodes_[bin][seen] += weight * other.nodes_[bin][seen];
  }
}

// Hubs are few, so each bin borrows some nodes from the one below, with their
// observed degrees scaled up to match.
std::vector<Numbers> TalliedResponse::chances(const DegreeBins& bins) const {
  constexpr double kBorrowed = 10;
  const std::size_t size = bins.size();
  const auto log_step = [&](std::size_t bin) {
    return std::log(bins.centre(bin + 1) / bins.centre(bin));
  };
  std::vector<Numbers> chances = nodes_;
  chances[0].assign(size, 0.0);
  chances[0].push_back(1);
  for (std::size_t bin = 1; bin < size; ++bin) {
    for (std::size_t seen = 0; seen <= size; ++seen) {
      const double borrowed = kBorrowed * chances[bin - 1][seen];
      const bool can_rise = bin > 1 && seen > 0 && seen + 1 < size;
      const double risen =
          can_rise
              ? borrowed * std::min(1.0, log_step(bin - 1) / log_step(seen))
              : 0;
      chances[bin][seen] += borrowed - risen;
      if (can_rise) chances[bin][seen + 1] += risen;
    }
    const double sum = total(chances[bin]);
    for (double& chance : chances[bin]) chance /= sum;
  }
  std::for_each(chances.begin(), chances.end(), blur);
  return chances;
}

std::vector<Measurement> TalliedResponse::explain(
    const DegreeBins& bins, const Counts& seen,
    std::optional<double> nodes) const {
  // Surrogates are not the real network, so no count is trusted beyond this.
  constexpr double kBestPrecision = 0.03;
  std::vector<Numbers> response = chances(bins);
  for (Numbers& row : response) row[0] += row.back();
  Numbers counts = bins.gather(seen);
  counts[0] = nodes.value_or(0) - seen.total();
  std::vector<Measurement> data;
  for (std::size_t observed = nodes ? 0 : 1; observed < bins.size();
       ++observed) {
    const double weight = 1 / (1 + counts[observed] * square(kBestPrecision));
    data.push_back({weight * counts[observed], {}});
    for (const Numbers& row : response)
      data.back().chance.push_back(weight * row[observed]);
  }
  return data;
}

}  // namespace tracebias
