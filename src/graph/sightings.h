#pragma once

#include "graph/seen_by.h"
#include "support/hash_tables.h"

namespace tracebias {

// Gathers which sources saw which edges, in any order, and in room for the
// distinct ones only. A loop stands for a node that was seen with no edge.
class Sightings {
 public:
  explicit Sightings(bool directed = false) { edges_.directed = directed; }

  // Makes room for so many more edges at once, which spares moving the table.
  void expect(std::size_t more) {
    number_of_edge_.reserve(edges_.size() + more);
  }
  void add(Node from, Node to, int block, SourceMask mask);
  void add(Node from, Node to, int source) {
    add(from, to, source / kBlockSize, SourceMask{1} << source % kBlockSize);
  }

  // Adds the edges to the empty list `edges`, in order of first sight.
  SeenBy finish(int sources, EdgeList& edges) const;

 private:
  EdgeList edges_;
  HashMap<std::uint64_t, int> number_of_edge_;
  // Most data have one block, whose masks need no second search.
  Buffer<SourceMask> first_block_;
  HashMap<std::uint64_t, SourceMask> later_blocks_;  // by edge and block
};

}  // namespace tracebias
