#include "ensemble/picking_sampler.h"

#include "random/pairs.h"

namespace tracebias {

ThresholdSampler::ThresholdSampler(const Experiment& experiment)
    : seed_(experiment.seed),
      nodes_(experiment.model.number("n")),
      p_(experiment.model.number_or("p", 1)),
      pairs_(nodes_, experiment.probe.number("threshold")) {}

// The strongest hub may pair with every node.
double ThresholdSampler::bytes() const {
  return sizeof(Node) * (nodes_ + pairs_.expected_hubs());
}

void ThresholdSampler::count_all_pairs(const Buffer<Node>& partners) {
  std::size_t hubs = partners.size();  // those that pair with the node
  for_each_index(degrees_.size(), [&](std::size_t node) {
    while (partners[hubs - 1] <= static_cast<Node>(node)) --hubs;
    degrees_[node] =
        node < partners.size() ? partners[node] - 1 : static_cast<Node>(hubs);
  });
}

void ThresholdSampler::count_picked_pairs(const Buffer<Node>& partners,
                                          Rng& rng) {
  Heartbeat heartbeat;
  for (std::int64_t hub = 0; hub < static_cast<std::int64_t>(partners.size());
       ++hub) {
    pick_pairs({hub, hub + 1}, {hub + 1, partners[hub]}, p_, rng,
               [&](std::int64_t a, std::int64_t b) {
                 ++degrees_[a];
                 ++degrees_[b];
               });
    heartbeat.beat(1 + degrees_[hub]);
  }
}

void ThresholdSampler::run(std::uint64_t replicate, Record& record) {
  require_size(nodes_, 0);
  Rng rng(seed_, replicate, Stage::kProbe);
  const Buffer<Node>& partners = pairs_.draw(rng);
  refill(degrees_, partners.empty() ? 0 : partners[0], 0);
  if (p_ == 1) {
    count_all_pairs(partners);
  } else {
    count_picked_pairs(partners, rng);
  }
  record.observed.add_each(degrees_.data(), degrees_.size());
  record.observed.add(0, nodes_ - static_cast<double>(degrees_.size()));
}

}  // namespace tracebias
