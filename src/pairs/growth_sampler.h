#pragma once

#include "ensemble/plain_sampler.h"
#include "models/ba.h"
#include "random/urn.h"
#include "theory/growth_reach.h"

namespace tracebias {

// Null unless the network is large enough for skipping to be sound.
std::unique_ptr<Sampler> skip_births(const BaModel& model, double p,
                                     const Experiment& experiment);

// The growth exploration of a BA network that never exists. Only links that
// land on a reached node matter, and the rest of the network enters through
// its size alone, so the births in between are skipped in one draw. Time and
// memory follow the number of such landings.
class GrowthSampler : public Sampler {
 public:
  GrowthSampler(Growth growth, double nodes, const Experiment& experiment);

  double bytes() const override;
  void run(std::uint64_t replicate, Record& record) override;

 private:
  struct NodeDegrees {
    Node truth;
    Node observed;
  };

  void take_founders(std::uint64_t replicate);
  void grow(Rng& rng);
  Node target_of(Node landing) const;
  bool land_other_links(std::int64_t links, double share, Rng& rng);
  void count_degrees(Record& record);

  std::int64_t n_;
  std::int64_t m_;
  double p_;
  Urn urn_;
  Experiment founding_;
  PlainSampler founders_;
  GrowthReach expected_;

  std::int64_t reached_ = 0;
  Buffer<Node> landings_;  // as the urn draws them
  Buffer<std::uint8_t> is_tree_edge_;
  Buffer<NodeDegrees> degrees_;
};

}  // namespace tracebias
