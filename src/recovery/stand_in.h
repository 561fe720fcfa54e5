#pragma once

// Generated networks that stand in for the unknown one. They are made to vary
// as real networks do: in their degrees, and in how far edges join nearby
// nodes, cliques or hubs.

#include <array>

#include "graph/edge_list.h"
#include "random/rng.h"

namespace tracebias {

// Each is a standard normal variable under the prior, and sets one trait.
constexpr std::size_t kTraitCount = 20;
using Traits = std::array<double, kTraitCount>;

// Each thread has its own, and reuses its buffers.
class StandInBuilder {
 public:
  // Replaces `edges` with a simple network. O(nodes + edges).
  void build(const Traits& traits, Node nodes, Rng& rng, EdgeList& edges);

 private:
  struct Recipe;
  // A node's half of an edge, or its seat in a clique. It is joined to those
  // whose places are next to its own.
  struct Stub {
    std::uint32_t place;
    Node node;
  };
  enum Kind : std::uint8_t { kRandom, kByDegree, kNearby, kFirstClique };
  // How many stubs of each kind are joined together.
  static constexpr std::array<int, 8> kGroupSize{2, 2, 2, 3, 4, 6, 10, 18};

  void draw_degrees(const Recipe& recipe, Node nodes, Rng& rng);
  void place_stubs(const Recipe& recipe, Rng& rng);
  void choose_sides(const Recipe& recipe, Rng& rng);
  void sort_by_place(const Buffer<Stub>& stubs);
  void join_groups(int size, EdgeList& edges) const;
  void join_across_sides(EdgeList& edges);

  Buffer<Node> degree_;
  // For each node, how much denser its region is, in standard units.
  Buffer<double> region_;
  Buffer<char> side_;
  std::array<Buffer<Stub>, kGroupSize.size()> stubs_;
  Buffer<Stub> half_sorted_;
  Buffer<Stub> sorted_;
  Buffer<std::uint32_t> next_;
};

}  // namespace tracebias
