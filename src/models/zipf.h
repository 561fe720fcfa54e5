#pragma once

#include <vector>

#include "degree_laws/hidden.h"
#include "models/model.h"
#include "random/pairs.h"

namespace tracebias {

// Power-law fitness and a product kernel, in O(nodes + edges). Nodes are
// drawn in falling order of fitness and cut into blocks of nearly equal
// fitness; pairs are picked at each two blocks' highest probability, and then
// thinned to their own.
class ZipfModel : public Model {
 public:
  explicit ZipfModel(const Settings& settings);

  double expected_edges() const override;
  void sample(Rng& rng, EdgeList& edges) override;
  double exponent() const override { return fitness_.gamma; }
  Numbers degree_law(const Numbers& degrees, double kept) const override;

  ZipfFitness fitness() const { return fitness_; }

 private:
  void draw_weights(Rng& rng);
  std::vector<Block> even_blocks() const;

  ZipfFitness fitness_;
  Buffer<double> weight_;  // scaled so that a product is a probability
};

}  // namespace tracebias
