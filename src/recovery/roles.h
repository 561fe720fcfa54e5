#pragma once

// What a sample says of the roles that its nodes had, such as bait and prey.

#include "recovery/recovery.h"

namespace tracebias {

// Sets the class of each node to its role, if all the probe's roles are known
// apart.
std::vector<Counts> split_by_role(const Sample& sample, std::size_t roles,
                                  Buffer<int>& classes);

// The share of the nodes that had the first role, if all those are listed. An
// edge list leaves out the ones with no edge, and then they are fewer than
// chance allows.
std::optional<double> share_drawn(const std::vector<Counts>& tables,
                                  const Response& response,
                                  std::optional<double> nodes);

}  // namespace tracebias
