#pragma once

#include "graph/edge_list.h"

namespace tracebias {

// How a network differs from a random one with its degrees.
struct LocalStructure {
  // The mean, over nodes with two or more neighbours, of the share of pairs of
  // those that are linked.
  double clustering = 0;
  // The correlation between the log degrees at the two ends of an edge.
  double assortativity = 0;
};

// The result does not depend on the order of nodes or edges, to the last digit.
// O(edges^1.5).
LocalStructure measure_structure(EdgeView edges);

}  // namespace tracebias
