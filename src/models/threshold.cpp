#include "models/threshold.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "degree_laws/hidden.h"
#include "random/distributions.h"
#include "support/interrupt.h"

namespace tracebias {
namespace {

const bool registered = Models::add<ThresholdModel>("threshold");

}  // namespace

double ThresholdPairs::expected_hubs() const {
  return nodes_ * std::exp(-threshold_ / 2);
}

double ThresholdPairs::expected_pairs() const {
  return nodes_ * (nodes_ - 1) / 2 * ((1 + threshold_) * std::exp(-threshold_));
}

const Buffer<Node>& ThresholdPairs::draw(Rng& rng) {
  const double half = threshold_ / 2;
  const double hubs = draw_binomial(nodes_, std::exp(-half), rng);
  partners_.resize(static_cast<std::size_t>(hubs));

  // From the weakest hub up: its excess over half the threshold comes from
  // Renyi's representation, and it pairs with the other nodes that fall short
  // of half by less than that. Each hub adds a binomial share of those left.
  double left = nodes_ - hubs;
  double shortfall = half;  // the nodes left have fitness below this
  for_each_index(partners_.size(), [&](std::size_t i) {
    const std::size_t hub = partners_.size() - 1 - i;
    const double step =
        std::min(shortfall, rng.exponential() / static_cast<double>(hub + 1));
    const double share =
        step < shortfall ? std::expm1(step) / std::expm1(shortfall) : 1;
    left -= draw_binomial(left, share, rng);
    shortfall -= step;
    partners_[hub] = static_cast<Node>(nodes_ - left);
  });
  return partners_;
}

void ThresholdModel::sample(Rng& rng, EdgeList& edges) {
  const Buffer<Node>& partners = pairs_.draw(rng);
  const auto hubs = static_cast<double>(partners.size());
  const double count =
      std::accumulate(partners.begin(), partners.end(), -hubs * (hubs + 1) / 2);
  edges.reset(node_count(), count);
  Heartbeat heartbeat;
  for (Node hub = 0; hub < hubs; ++hub) {
    for (Node other = hub + 1; other < partners[hub]; ++other)
      edges.add(hub, other);
    heartbeat.beat(partners[hub]);
  }
}

Numbers ThresholdModel::degree_law(const Numbers& degrees, double kept) const {
  return mixed_degrees(threshold_chance(threshold()), nodes() - 1, kept,
                       degrees);
}

}  // namespace tracebias
