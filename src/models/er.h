#pragma once

#include "models/model.h"

namespace tracebias {

// Each pair with probability p, in O(nodes + edges). With no p, the complete
// graph.
class ErModel : public Model {
 public:
  explicit ErModel(const Settings& settings)
      : Model(settings), p_(settings.number_or("p", 1)) {}

  double expected_edges() const override { return p_ * pairs(); }
  void sample(Rng& rng, EdgeList& edges) override;

 private:
  double p_;
};

}  // namespace tracebias
