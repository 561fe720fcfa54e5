#pragma once

#include "graph/edge_list.h"

namespace tracebias {

// Takes edges whose ends are arbitrary integers, and numbers those from 0 in
// rising order. Fills `edges`, and returns each node's integer.
Buffer<int> number_nodes(EdgeView named, EdgeList& edges);

}  // namespace tracebias
