#pragma once

#include <algorithm>

#include "graph/edge_list.h"
#include "support/hash_tables.h"

namespace tracebias {

// Without directions, an edge has the same key from either end.
inline std::uint64_t edge_key(Node a, Node b, bool directed) {
  return directed ? pair_key(a, b) : pair_key(std::min(a, b), std::max(a, b));
}

class EdgeSet {
 public:
  explicit EdgeSet(bool directed = false) : directed_(directed) {}

  // Empties the set, with room for so many edges.
  void reset(std::size_t edges) {
    keys_.clear();
    reserve(edges);
  }
  void reserve(std::size_t edges) { keys_.reserve(edges); }
  bool has(Node a, Node b) const {
    return keys_.contains(edge_key(a, b, directed_));
  }
  // Adds the edge unless it is a loop or is there already; says whether it did.
  bool add(Node a, Node b) {
    return a != b && keys_.insert(edge_key(a, b, directed_)).second;
  }
  void remove(Node a, Node b) { keys_.erase(edge_key(a, b, directed_)); }

 private:
  bool directed_;
  HashSet<std::uint64_t> keys_;
};

}  // namespace tracebias
