#pragma once

// Numbers that describe each node's place in what was seen. They come from the
// edges, and from whatever else the probe recorded, so they serve any probe.

#include "probes/observation.h"

namespace tracebias {

struct NodeFeatures {
  // So many describe the node itself. Their means over its neighbours follow,
  // and then those over the ends of random walks of two and of three steps.
  std::size_t own = 0;
  std::size_t width = 0;
  Buffer<float> values;  // a row for each node

  const float* row(std::size_t node) const { return &values[node * width]; }
};

// `roots` has the node at which each source of `records.seen_by` stands, or is
// empty if those are not known. The edges have no directions. O(edges^1.5), for
// the triangles.
void describe_nodes(EdgeView edges, const Records& records,
                    const Buffer<Node>& roots, NodeFeatures& features);

}  // namespace tracebias
