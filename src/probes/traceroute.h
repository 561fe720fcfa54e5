#pragma once

#include "graph/routes.h"
#include "graph/search.h"
#include "graph/sightings.h"
#include "probes/probe.h"

namespace tracebias {

// The union of shortest paths from sources to targets. Each source has one
// breadth-first tree, whose random order breaks ties.
// O(sources * (nodes + edges)), but up to 64 sources share a search if the
// targets are few.
class TracerouteProbe : public Probe {
 public:
  explicit TracerouteProbe(const Settings& settings) : settings_(settings) {}

  void explore(Graph& graph, Rng& rng, Observation& seen) override;
  std::optional<TreeSearch> tree_search() const override;
  bool targets_all() const {
    return !settings_.has("targets") && !settings_.has("to");
  }

 private:
  // An edge on the routes of some sources of one block.
  struct Found {
    Node from;
    Node to;
    int block;
    SourceMask mask;
  };

  Node see(Node node, Observation& seen);
  void add_found(const Graph& graph, Observation& seen);
  void search_from(int source, Graph& graph, Rng& rng, Observation& seen);
  bool share_search(int first, int count, Graph& graph, Rng& rng,
                    Observation& seen);

  const Settings& settings_;
  SharedSearch shared_;
  Search search_;
  Subgraph tree_;
  Buffer<Node> sources_;
  Buffer<Node> targets_;
  Buffer<Found> found_;
  std::optional<Sightings> sightings_;  // if they are to be recorded
  NodeSet is_target_;
  NodeSet on_path_;        // by position in the tree
  Buffer<Node> position_;  // in `seen`, or -1
};

}  // namespace tracebias
