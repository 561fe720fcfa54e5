#include "pairs/picking_sampler.h"

#include "models/hidden.h"
#include "random/pairs.h"
#include "support/error.h"

namespace tracebias {

std::unique_ptr<Sampler> draw_sparser_graph(const ErModel& model, double kept,
                                            const Experiment& experiment) {
  Settings sparser = experiment.model;
  sparser.numbers["p"] = {model.p() * kept};
  return std::make_unique<SubstituteSampler>(sparser, experiment.seed);
}

// The probe's settings are those of the model of the same name, but for n.
std::unique_ptr<Sampler> draw_hidden_model(const ErModel& model,
                                           const Settings& fitness_and_kernel,
                                           const Experiment& experiment) {
  if (model.p() < 1) return nullptr;
  if (model.nodes() > kMaxNodesForAllPairs) {
    throw tracebias_error(
        "This probe tries every pair of a complete graph, so `n` must be "
        "at most " +
        show_number(kMaxNodesForAllPairs) + ", not " +
        show_number(model.nodes()) +
        ". What it sees is a network of model_hidden(), which can be larger: "
        "simulate that model with no probe.");
  }
  Settings hidden = fitness_and_kernel;
  hidden.numbers["n"] = {model.nodes()};
  return std::make_unique<SubstituteSampler>(hidden, experiment.seed);
}

std::unique_ptr<Sampler> draw_passing_pairs(const ErModel& model,
                                            double threshold,
                                            const Experiment& experiment) {
  return std::make_unique<ThresholdSampler>(model, threshold, experiment.seed);
}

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
