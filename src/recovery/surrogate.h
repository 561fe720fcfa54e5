#pragma once

#include <memory>

#include "graph/local_structure.h"
#include "probes/probe.h"
#include "recovery/clustered_wiring.h"
#include "recovery/tallied_response.h"

namespace tracebias {

// Builds networks that stand in for the unknown one, and explores them. Each
// thread has its own.
class Surrogate {
 public:
  Surrogate(const Settings& probe, const DegreeBins& bins)
      : probe_(Probes::make(probe)), bins_(bins) {}

  // `degrees` may hold fractions of nodes.
  void build(const Counts& degrees, StubShares shares, Rng& rng);
  // An exploration that sees fewer nodes than `fewest` died out, unlike the
  // real one, and is tried again a few times.
  void explore(double fewest, Rng& rng, TalliedResponse& response);
  // Of what the last exploration saw.
  LocalStructure structure() const {
    return measure_structure(seen_.edges.view());
  }

 private:
  std::unique_ptr<Probe> probe_;
  const DegreeBins& bins_;
  Buffer<Node> wanted_;
  Numbers nodes_in_bin_;
  std::vector<int> bin_of_;  // by degree
  ClusteredWiring wiring_;
  EdgeList edges_;
  Graph graph_;
  Observation seen_;
  Buffer<Node> observed_;
};

}  // namespace tracebias
