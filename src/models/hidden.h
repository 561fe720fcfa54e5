#pragma once

#include <vector>

#include "models/model.h"
#include "random/pairs.h"

namespace tracebias {

constexpr double kMaxNodesForAllPairs = 50000;

// The user's own fitness and kernel, called on whole vectors. Nodes are sorted
// by fitness and cut into blocks. A monotone kernel is bounded on each two
// blocks by its values at their corners, so pairs are picked at that bound and
// thinned; any other kernel is tried on all pairs.
class HiddenModel : public Model {
 public:
  explicit HiddenModel(const Settings& settings);

  // Unknown until the fitness is drawn; sample() checks the size itself.
  double expected_edges() const override;
  void sample(Rng& rng, EdgeList& edges) override;
  Numbers degree_law(const Numbers& degrees, double kept) const override;
  double mean_degree() const override;

 private:
  struct Cell {
    Block rows;
    Block columns;
    double lowest;
    double highest;
  };
  struct Candidate {
    Node row;
    Node column;
    const Cell* cell;
  };

  void draw_fitness(Rng& rng);
  std::vector<Cell> bounded_cells() const;
  void thin_candidates(Rng& rng, EdgeList& edges);

  const Settings& settings_;
  bool monotone_;
  Numbers fitness_;
  std::vector<Candidate> candidates_;
};

}  // namespace tracebias
