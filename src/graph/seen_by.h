#pragma once

// Which sources saw each edge. A source is a vantage point of a traceroute, or
// a BGP peer.

#include <cstdint>

#include "graph/edge_list.h"
#include "support/counts.h"

namespace tracebias {

// Sources come in blocks, a bit each in one word.
using SourceMask = std::uint64_t;
constexpr int kBlockSize = 64;

// The sources of one block that saw the edge, or the node, numbered `item`.
struct SourceSet {
  int item;
  int block;
  SourceMask mask;

  template <class Visit>
  void for_each_source(Visit visit) const {
    for (SourceMask left = mask; left != 0; left &= left - 1)
      visit(block * kBlockSize + __builtin_ctzll(left));
  }
};

// Two sparse columns, each in order of item and then of block.
struct SeenBy {
  int sources = 0;
  Buffer<SourceSet> edges;
  // A source saw the ends of its edges, and also these nodes.
  Buffer<SourceSet> nodes;
};

// How often things were seen. Entry j of the first two counts those that
// exactly j + 1 sources saw; the others have an entry a source.
struct Incidence {
  Numbers edges;
  Numbers nodes;
  Numbers edges_of_source;
  Numbers edges_of_source_alone;
};

Incidence count_incidence(EdgeView edges, const SeenBy& seen_by);

// The degrees that the first few sources show, for each of the rising `sizes`.
// `rank` gives each source's place in the order, from 0.
std::vector<Counts> degrees_by_sources(EdgeView edges, const SeenBy& seen_by,
                                       const std::vector<int>& rank,
                                       const std::vector<int>& sizes);

}  // namespace tracebias
