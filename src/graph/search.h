#pragma once

#include <cstdint>

#include "graph/graph.h"
#include "graph/node_set.h"
#include "graph/subgraph.h"
#include "random/rng.h"

namespace tracebias {

// Grows a search tree, taking each node's neighbours in random order, so that
// the numbering of nodes and edges has no effect. Each edge to a node not yet
// reached is tried once, and followed with probability p. In the tree, edge i
// leads from a parent to node i + 1.
class Search {
 public:
  explicit Search(double p = 1) : p_(p) {}

  // Both stop at `budget` nodes.
  void breadth_first(const Adjacency& adjacency, Node root, std::size_t budget,
                     Rng& rng, Subgraph& tree);
  void depth_first(const Adjacency& adjacency, Node root, std::size_t budget,
                   Rng& rng, Subgraph& tree);

 private:
  struct Try {
    Node node;
    Node parent;
  };

  void start(Node nodes, Node root, Subgraph& tree);
  std::size_t list_edges(const Adjacency& adjacency, const Buffer<Node>& queue,
                         std::size_t head);
  template <class Keep>
  void filter_edges(Keep keep);
  void try_edges(Rng& rng);
  void shuffle_edges(Rng& rng);

  double p_;
  NodeSet reached_;
  // The edges in hand: their far ends, and their parents' places in the tree.
  Buffer<Node> ends_;
  Buffer<Node> parents_;
  std::size_t listed_ = 0;
  Buffer<Try> stack_;
};

}  // namespace tracebias
