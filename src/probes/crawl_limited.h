#pragma once

#include "graph/graph.h"
#include "graph/node_set.h"
#include "graph/subgraph.h"
#include "random/rng.h"

namespace tracebias {

// A breadth-first crawl that follows at most `limit` neighbours of a node.
//
// In a snowball, it draws them from all its neighbours, known or not (Goodman
// 1961). In a fire, it burns a geometric number of unburnt ones, with the mean
// burn / (1 - burn), and a fire that dies is lit again at a random node
// (Leskovec and Faloutsos 2006).
class LimitedCrawl {
 public:
  LimitedCrawl(bool is_fire, std::size_t limit, double burn)
      : is_fire_(is_fire), limit_(limit), burn_(burn) {}

  // Fills `original`, up to the budget.
  void run(const Adjacency& adjacency, Node root, std::size_t budget, Rng& rng,
           Subgraph& seen);

 private:
  std::size_t list_choices(Neighbours neighbours, Rng& rng);

  bool is_fire_;
  std::size_t limit_;
  double burn_;
  NodeSet visited_;
  Buffer<Node> choices_;
};

}  // namespace tracebias
