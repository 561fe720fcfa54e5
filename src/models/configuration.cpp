#include "models/configuration.h"

#include <numeric>

#include "support/interrupt.h"

namespace tracebias {
namespace {

const bool registered = Models::add<ConfigurationModel>("configuration");

}  // namespace

double ConfigurationModel::expected_edges() const {
  return std::accumulate(degrees_.begin(), degrees_.end(), 0.0) / 2;
}

void ConfigurationModel::sample(Rng& rng, EdgeList& edges) {
  const double count = expected_edges();
  stubs_.clear();
  stubs_.reserve(static_cast<std::size_t>(2 * count));
  for_each_index(degrees_.size(), [&](std::size_t node) {
    stubs_.insert(stubs_.end(), static_cast<std::size_t>(degrees_[node]),
                  static_cast<Node>(node));
  });

  // The last stub takes any other; the one before fills the gap.
  edges.reset(node_count(), count);
  std::size_t left = stubs_.size();
  for_each_index(left / 2, [&](std::size_t /*edge*/) {
    Node& partner = stubs_[rng.below(left - 1)];
    edges.add(stubs_[left - 1], partner);
    partner = stubs_[left - 2];
    left -= 2;
  });
  edges.simplify();
}

}  // namespace tracebias
