#pragma once

#include <cstdint>
#include <vector>

#include "graph/edge_list.h"
#include "support/counts.h"

namespace tracebias {

// Sources come in blocks, a bit each in one word.
using SourceMask = std::uint64_t;
constexpr int kBlockSize = 64;

template <class Visit>
void for_each_bit(SourceMask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(__builtin_ctzll(mask));
}

// The sources of one block that saw an edge. A loop is a node seen alone.
struct Sighting {
  Node from;
  Node to;
  int block;
  SourceMask mask;

  template <class Visit>
  void for_each_source(Visit visit) const {
    for_each_bit(mask, [&](int bit) { visit(block * kBlockSize + bit); });
  }
};

// Which sources saw which edges, in room for the distinct ones only.
class Sightings {
 public:
  explicit Sightings(bool directed = false) : directed_(directed) {}

  void add(Sighting seen);
  // Several times quicker, as the cache misses overlap.
  void add_all(const Buffer<Sighting>& seen);
  void add(Node from, Node to, int source) {
    add({from, to, source / kBlockSize, SourceMask{1} << source % kBlockSize});
  }
  const Buffer<Sighting>& rows() const { return rows_; }

 private:
  Sighting oriented(Sighting seen) const;
  std::size_t home(const Sighting& seen) const;
  void make_room(std::size_t more);

  bool directed_;
  Buffer<Sighting> rows_;
  Buffer<int> slots_{-1};  // rows, or -1; at most half full
};

// How often things were seen. Entry j of the first two counts those that
// exactly j + 1 sources saw; the others have an entry a source.
struct Incidence {
  std::vector<double> edges;
  std::vector<double> nodes;
  std::vector<double> edges_of_source;
  std::vector<double> edges_of_source_alone;
};

Incidence count_incidence(Buffer<Sighting> rows, Node nodes, int sources);

// The degrees that the first few sources show, for each of the rising `sizes`.
// `rank` gives each source's place in the order, from 0.
std::vector<Counts> degrees_by_sources(Buffer<Sighting> rows, Node nodes,
                                       const std::vector<int>& rank,
                                       const std::vector<int>& sizes);

}  // namespace tracebias
