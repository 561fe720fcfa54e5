#pragma once

#include "degree_laws/no_theory.h"
#include "graph/edge_list.h"
#include "random/rng.h"
#include "support/registry.h"
#include "support/settings.h"

namespace tracebias {

// Each thread has its own instance, so members may serve as scratch space.
// Constructors allocate nothing large: the size is checked after them.
class Model {
 public:
  explicit Model(const Settings& settings) : n_(settings.number("n")) {}
  virtual ~Model() = default;

  double nodes() const { return n_; }
  // A close estimate, or an upper bound.
  virtual double expected_edges() const = 0;
  // Replaces `edges` with a simple network.
  virtual void sample(Rng& rng, EdgeList& edges) = 0;

  // The model's own degree law. Each throws NoTheory unless it is overridden,
  // and needs the main thread.
  virtual double exponent() const {
    throw NoTheory(
        "the tail of this model depends on what it was given; see "
        "predict_degrees()");
  }
  // P(k) when each edge is kept with probability `kept`; NaN at degrees where
  // the formula does not hold.
  virtual Numbers degree_law(const Numbers& /*degrees*/,
                             double /*kept*/) const {
    throw NoTheory("no formula is known for this model");
  }
  virtual double mean_degree() const { return 2 * expected_edges() / n_; }

  virtual bool is_directed() const { return false; }
  virtual bool is_connected() const { return false; }

 protected:
  Node node_count() const { return static_cast<Node>(n_); }
  double pairs() const { return n_ * (n_ - 1) / 2; }

 private:
  double n_;
};

using Models = Registry<Model>;

// The edges, room for a copy or for erasing repeats, and a model's scratch.
inline double bytes_to_build(double nodes, double edges) {
  return 12 * nodes + 16 * edges;
}

}  // namespace tracebias
