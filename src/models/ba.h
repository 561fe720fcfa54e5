#pragma once

#include "degree_laws/growth.h"
#include "models/model.h"
#include "random/urn.h"

namespace tracebias {

// Preferential attachment from a complete graph on m + 1 nodes, in O(edges).
// Edges come in order of birth, each from the newcomer to an older node.
class BaModel : public Model {
 public:
  explicit BaModel(const Settings& settings);

  double expected_edges() const override;
  void sample(Rng& rng, EdgeList& edges) override;
  double exponent() const override { return gamma_; }
  Numbers degree_law(const Numbers& degrees, double kept) const override;
  bool is_directed() const override { return directed_; }
  bool is_connected() const override { return true; }

  Growth growth(double p) const { return {static_cast<double>(m_), gamma_, p}; }
  bool is_tree() const { return m_ == 1; }

 private:
  void grow_tree(Node* from, Node* landings, Rng& rng) const;
  void link_to_distinct(Node newcomer, Node* landings, Rng& rng);

  std::int64_t m_;
  double gamma_;
  bool directed_;
  Urn urn_;
  Buffer<Node> last_picked_by_;
};

}  // namespace tracebias
