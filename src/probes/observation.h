#pragma once

#include <map>
#include <optional>
#include <string>

#include "graph/graph.h"
#include "graph/seen_by.h"
#include "graph/subgraph.h"

namespace tracebias {

// A number for each node, or for each edge.
struct Column {
  Buffer<double> values;
  // If there are any, the values count from 1 among them, and R has a factor.
  std::vector<std::string> levels;
};

using Columns = std::map<std::string, Column>;

// What a method records beside the nodes and edges that it saw. R keeps each
// column under its name, and recovery gets it back. Recovery by formula reads
// the column "role", which numbers the roles of the probe's Response.
struct Records {
  Columns nodes;
  Columns edges;
  std::optional<SeenBy> seen_by;
};

// What a probe saw. `original` serves only to name the nodes and to score the
// method.
struct Observation : Subgraph {
  // Ensembles keep only degrees, so a probe fills `records` only on request.
  bool wants_records = false;
  Records records;
  Buffer<Node> sources;  // of `records.seen_by`, as numbered here
  // Whether each node seen showed its whole degree, and not only these edges.
  bool knows_full_degrees = false;
  // A sentence for the user, if the probe stopped before it had spent its
  // budget.
  std::string shortfall;

  // Of each node seen, its entry of a list by node of the whole network.
  void pick(const Buffer<Node>& of_all, Buffer<Node>& picked) const {
    picked.resize(original.size());
    for_each_index(picked.size(),
                   [&](std::size_t i) { picked[i] = of_all[original[i]]; });
  }

  // The degrees as the observer has them, given the true ones in that mode.
  void count_degrees(const Buffer<Node>& truth, Mode mode,
                     Buffer<Node>& degrees) const {
    if (knows_full_degrees) return pick(truth, degrees);
    degrees.resize(original.size());
    tracebias::count_degrees(edges.view(), degrees.data(), mode);
  }
};

}  // namespace tracebias
