#pragma once

// Edge picking on ER and complete graphs, which are never built.

#include "ensemble/plain_sampler.h"
#include "models/er.h"
#include "models/threshold.h"

namespace tracebias {

std::unique_ptr<Sampler> draw_sparser_graph(const ErModel& model, double kept,
                                            const Experiment& experiment);
// Null unless the graph is complete.
std::unique_ptr<Sampler> draw_hidden_model(const ErModel& model,
                                           const Settings& fitness_and_kernel,
                                           const Experiment& experiment);
std::unique_ptr<Sampler> draw_passing_pairs(const ErModel& model,
                                            double threshold,
                                            const Experiment& experiment);

// Finds the pairs that pass the threshold first, and only then asks which of
// them are edges. O(edges seen / p).
class ThresholdSampler : public Sampler {
 public:
  ThresholdSampler(const ErModel& model, double threshold, double seed)
      : seed_(seed),
        nodes_(model.nodes()),
        p_(model.p()),
        pairs_(nodes_, threshold) {}

  double bytes() const override;
  void run(std::uint64_t replicate, Record& record) override;

 private:
  void count_all_pairs(const Buffer<Node>& partners);
  void count_picked_pairs(const Buffer<Node>& partners, Rng& rng);

  double seed_;
  double nodes_;
  double p_;
  ThresholdPairs pairs_;
  Buffer<Node> degrees_;
};

// For a model and probe whose result is itself one of the models.
class SubstituteSampler : public Sampler {
 public:
  SubstituteSampler(const Settings& model, double seed)
      : experiment_{model, {}, {}, seed}, plain_(experiment_) {}

  double bytes() const override { return plain_.bytes(); }
  void run(std::uint64_t replicate, Record& record) override {
    plain_.run(replicate, record);
    record.truth.clear();
    record.reached.clear();
  }

 private:
  Experiment experiment_;
  PlainSampler plain_;
};

}  // namespace tracebias
