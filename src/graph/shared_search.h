#pragma once

#include <array>
#include <vector>

#include "graph/graph.h"
#include "graph/node_set.h"
#include "graph/seen_by.h"

namespace tracebias {

// All shortest paths from up to 64 sources to some targets of an undirected
// network, from one search with a bit a source (Then and others 2014).
class SharedSearch {
 public:
  // A node, for the sources that have it at this level on a path to a target.
  // Its links run up to the first of the next stop.
  struct Stop {
    SourceMask mask;
    SourceMask as_target;
    Node node;
    std::uint32_t first_link;
  };
  // To a stop of the level before.
  struct Link {
    SourceMask mask;
    std::uint32_t parent;
  };
  struct Level {
    Buffer<Stop> stops;
    Buffer<Link> links;

    std::uint32_t end_of_links(std::size_t stop) const {
      return stop + 1 < stops.size() ? stops[stop + 1].first_link
                                     : static_cast<std::uint32_t>(links.size());
    }
  };

  // False if paths are so long that the sources would share little.
  bool run(const Adjacency& adjacency, const Node* sources, int count,
           const Buffer<Node>& targets, int threads);
  // Whether work on it is worth starting threads for.
  bool is_large() const { return stop_of_.size() > 1 << 15; }
  const std::vector<Level>& levels() const { return levels_; }

 private:
  using Plane = Buffer<SourceMask>;

  void push(const Adjacency& adjacency, std::size_t level);
  void pull(const Adjacency& adjacency, std::size_t level, int threads);
  void link(const Adjacency& adjacency, std::size_t level, int threads);
  SourceMask reached(Node node) const {
    return planes_[0][node] | planes_[1][node] | planes_[2][node];
  }

  // The sources by their distance modulo 3, which tells a neighbour that is
  // nearer from one that is as far or further.
  std::array<Plane, 3> planes_;
  SourceMask all_ = 0;
  Buffer<Node> frontier_;
  NodeSet in_frontier_;
  Buffer<int> stop_of_;  // by node, in the level in hand, or -1
  std::vector<Level> levels_;
};

}  // namespace tracebias
