#pragma once

#include <vector>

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

 private:
  void draw_weights(Rng& rng);
  std::vector<Block> even_blocks() const;

  double mean_degree_;
  double gamma_;
  Buffer<double> weight_;  // scaled so that a product is a probability
};

}  // namespace tracebias
