#pragma once

#include "graph/edge_set.h"
#include "random/rng.h"

namespace tracebias {

// Makes a random simple network with given degrees, in about O(nodes + edges).
// Stubs are matched at random, loops and repeats are switched away, and further
// switches undo the bias of that repair. Where the repair stalls, the network
// of Havel and Hakimi is shuffled instead.
class Wiring {
 public:
  // If no simple network has these degrees, as few edges as possible are lost,
  // and counted in edges.erased. An odd stub is left over.
  void wire(const Buffer<Node>& degrees, Rng& rng, EdgeList& edges);

 private:
  void match_stubs(const Buffer<Node>& degrees, Rng& rng, EdgeList& edges);
  std::size_t set_clashes_aside(EdgeList& edges);
  std::size_t repair(std::size_t sound, Rng& rng, EdgeList& edges);
  void link_greedily(const Buffer<Node>& degrees, Rng& rng, EdgeList& edges);
  void shuffle(std::size_t attempts, Rng& rng, EdgeList& edges);

  Buffer<Node> stubs_;
  EdgeSet present_;
};

}  // namespace tracebias
