#pragma once

#include "degree_laws/mixture.h"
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
  double exponent() const override {
    throw NoTheory("this model has no power-law tail");
  }
  Numbers degree_law(const Numbers& degrees, double kept) const override;
  bool is_connected() const override { return p_ == 1; }

  double p() const { return p_; }
  Mixture mixture(double kept) const {
    return Mixture({{nodes() - 1, p_ * kept, 1}});
  }

 private:
  double p_;
};

}  // namespace tracebias
