#pragma once

#include "graph/shared_search.h"
#include "random/rng.h"

namespace tracebias {

// One source's routes among the shortest paths of a shared search. They have
// the law of a breadth-first search with neighbours in random order: a node's
// parent is the first of its candidates to be reached, and siblings come in
// random order. Nodes that lead to no target have no effect on that, so they
// are left out.
class Routes {
 public:
  // Of a level, a stop and the link to its parent.
  struct Step {
    std::uint32_t level;
    std::uint32_t stop;
    std::uint32_t link;
  };

  // The steps on the routes of the source with this bit, from the targets back.
  Buffer<Step> choose(const SharedSearch& search, int bit, Rng& rng);

 private:
  struct Branch {
    Step step;
    std::uint32_t parent;  // its place in the tree
    bool is_used;
  };

  void grow(const SharedSearch::Level& level, std::uint32_t depth,
            SourceMask source);
  void put_in_order(std::size_t first_parent, Rng& rng);

  Buffer<Branch> tree_;  // in the order reached
  Buffer<Branch> newest_;
  Buffer<std::uint32_t> own_stops_;
  Buffer<std::uint32_t> place_;  // in the tree, by stop of the last level
  Buffer<std::uint32_t> cursor_;
};

}  // namespace tracebias
