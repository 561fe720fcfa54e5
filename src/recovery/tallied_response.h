#pragma once

#include <optional>

#include "recovery/invert.h"

namespace tracebias {

// What explorations of known networks showed: by bin of true degree, the nodes
// in each bin of observed degree, and then those unseen.
class TalliedResponse {
 public:
  explicit TalliedResponse(std::size_t bins)
      : nodes_(bins, Numbers(bins + 1, 0.0)) {}

  void add_unseen(std::size_t bin, double nodes) {
    nodes_[bin].back() += nodes;
  }
  // Moves a node that was added as unseen.
  void see(std::size_t bin, std::size_t observed) {
    ++nodes_[bin][observed];
    --nodes_[bin].back();
  }
  void add(const TalliedResponse& other, double weight);

  // The degrees `seen`, and the number of other nodes if `nodes` is known, each
  // with its chances under this response.
  std::vector<Measurement> explain(const DegreeBins& bins, const Counts& seen,
                                   std::optional<double> nodes) const;

 private:
  std::vector<Numbers> chances(const DegreeBins& bins) const;

  std::vector<Numbers> nodes_;
};

}  // namespace tracebias
