#pragma once

#include <memory>
#include <vector>

#include "probes/probe.h"

namespace tracebias {

// Each step explores what the one before it saw.
class ChainProbe : public Probe {
 public:
  explicit ChainProbe(const Settings& settings);

  void explore(Graph& graph, Rng& rng, Observation& seen) override;
  std::optional<Response> response(std::optional<double> drawn) const override;
  RecoveryTuning tuning() const override;

 private:
  std::vector<std::unique_ptr<Probe>> steps_;
};

// What the user's own function returns.
class CustomProbe : public Probe {
 public:
  explicit CustomProbe(const Settings& settings) : settings_(settings) {}

  void explore(Graph& graph, Rng& rng, Observation& seen) override {
    // R's set.seed() takes 31 bits.
    settings_.sampler(graph.edges(), static_cast<int>(rng.bits() >> 33), seen);
  }

 private:
  const Settings& settings_;
};

}  // namespace tracebias
