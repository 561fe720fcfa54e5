#pragma once

// The features of a node that come from which sources saw its edges.

#include "recovery/feature_writer.h"

namespace tracebias {

using SourceFeatures = std::array<float, 8>;
using DepthFeatures = std::array<float, 8>;

// Writes the first kind, and the second too unless `roots` is empty.
void describe_by_routes(const Incident& graph, const SeenBy& seen_by,
                        const Buffer<Node>& roots, FeatureWriter& writer);

}  // namespace tracebias
