#pragma once

#include "models/model.h"

namespace tracebias {

// The erased configuration model, in O(nodes + edges): stubs are matched
// uniformly, then loops and repeats are erased.
class ConfigurationModel : public Model {
 public:
  explicit ConfigurationModel(const Settings& settings)
      : Model(settings), degrees_(settings.numbers.at("degrees")) {}

  double expected_edges() const override;
  void sample(Rng& rng, EdgeList& edges) override;

 private:
  const Numbers& degrees_;
  Buffer<Node> stubs_;
};

}  // namespace tracebias
