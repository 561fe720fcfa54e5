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

 private:
  std::vector<std::unique_ptr<Probe>> steps_;
};

}  // namespace tracebias
