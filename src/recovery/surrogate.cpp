#include "recovery/surrogate.h"

#include <algorithm>

namespace tracebias {

void Surrogate::build(const Counts& degrees, StubShares shares, Rng& rng) {
  // One random offset rounds all the counts, so that their sum is kept.
  wanted_.clear();
  double sum = rng.uniform();
  const double most = std::max(1.0, std::round(degrees.total()) - 1);
  for (std::size_t i = 0; i < degrees.size(); ++i) {
    sum += degrees.count[i];
    wanted_.resize(static_cast<std::size_t>(sum),
                   static_cast<Node>(std::min(most, degrees.degree[i])));
  }
  if (wanted_.size() < 2) wanted_.assign(2, 1);
  const Node largest = wanted_.back();
  wiring_.wire(wanted_, shares, rng, edges_);
  graph_.reset(edges_.view());

  while (bin_of_.size() <= static_cast<std::size_t>(largest))
    bin_of_.push_back(
        static_cast<int>(bins_.of(static_cast<double>(bin_of_.size()))));
  nodes_in_bin_.assign(bins_.size(), 0.0);
  for (const Node degree : graph_.degrees()) ++nodes_in_bin_[bin_of_[degree]];
}

void Surrogate::explore(double fewest, Rng& rng, TalliedResponse& response) {
  constexpr int kMostTries = 20;
  for (int tries = 0; tries < kMostTries; ++tries) {
    probe_->observe(graph_, rng, seen_);
    if (static_cast<double>(seen_.original.size()) >= fewest) break;
  }
  const Buffer<Node>& degrees = graph_.degrees();
  seen_.count_degrees(degrees, Mode::kAll, observed_);
  for (std::size_t bin = 0; bin < bins_.size(); ++bin)
    response.add_unseen(bin, nodes_in_bin_[bin]);
  for_each_index(observed_.size(), [&](std::size_t i) {
    const auto shown = static_cast<std::size_t>(observed_[i]);
    response.see(
        bin_of_[degrees[seen_.original[i]]],
        shown < bin_of_.size() ? bin_of_[shown] : bins_.of(observed_[i]));
  });
}

}  // namespace tracebias
