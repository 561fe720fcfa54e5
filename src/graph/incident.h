#pragma once

#include <numeric>

#include "graph/graph.h"

namespace tracebias {

// Adjacency lists that also know the number of each edge.
class Incident {
 public:
  struct End {
    Node node;
    int edge;
  };
  struct Range {
    const End* first;
    const End* last;
    const End* begin() const { return first; }
    const End* end() const { return last; }
  };

  explicit Incident(EdgeView edges)
      : start_(edges.nodes + 1, 0), ends_(2 * edges.size) {
    count_degrees(edges, start_.data());
    std::partial_sum(start_.begin(), start_.end(), start_.begin());
    for_each_index(edges.size, [&](std::size_t e) {
      ends_[--start_[edges.from[e]]] = {edges.to[e], static_cast<int>(e)};
      ends_[--start_[edges.to[e]]] = {edges.from[e], static_cast<int>(e)};
    });
  }
  Node nodes() const { return static_cast<Node>(start_.size() - 1); }
  std::size_t edges() const { return ends_.size() / 2; }
  int degree(Node node) const { return start_[node + 1] - start_[node]; }
  Range of(Node node) const {
    return {ends_.data() + start_[node], ends_.data() + start_[node + 1]};
  }

  template <class Visit>
  void for_each_linked(Visit visit) const {
    Heartbeat heartbeat;
    for (Node node = 0; node < nodes(); ++node) {
      if (degree(node) > 0) visit(node);
      heartbeat.beat(1 + degree(node));
    }
  }

 private:
  Buffer<int> start_;
  Buffer<End> ends_;
};

}  // namespace tracebias
