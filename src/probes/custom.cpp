#include "probes/probe.h"

namespace tracebias {
namespace {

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

const bool registered = Probes::add<CustomProbe>("custom");

}  // namespace
}  // namespace tracebias
