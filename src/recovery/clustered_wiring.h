#pragma once

#include <array>

#include "graph/wiring.h"

namespace tracebias {

// The dials of a surrogate network. Both at 0 give a configuration network.
struct StubShares {
  // The share of stubs that join nearby nodes on a ring, which makes triangles
  // and long distances.
  double local;
  // The share that join nodes of like degree or, if negative, of unlike degree.
  double assortative;
};

// Makes a simple network with given degrees, and with clustering and degree
// correlations. Each stub gets a place in one of three queues, and neighbours
// in a queue are joined. O(edges).
class ClusteredWiring {
 public:
  // The degrees must be in rising order.
  void wire(const Buffer<Node>& degrees, StubShares shares, Rng& rng,
            EdgeList& edges);

 private:
  struct Stub {
    std::uint32_t place;
    Node node;
  };
  enum Queue : std::uint8_t { kByDegree, kOnRing, kAtRandom, kQueues };

  void place_stubs(const Buffer<Node>& degrees, StubShares shares, Rng& rng);
  void sort_by_place(const Buffer<Stub>& stubs);

  std::array<Buffer<Stub>, kQueues> queues_;
  Buffer<Stub> sorted_;
  Buffer<std::uint32_t> next_;
  Wiring wiring_;
};

}  // namespace tracebias
