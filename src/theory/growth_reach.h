#pragma once

// How much of a BA network the growth exploration reaches.

#include "degree_laws/growth.h"

namespace tracebias {

struct GrowthReach {
  double nodes;
  double landings;  // links that land on reached nodes
};

// Eq. 2 in full, for n nodes.
GrowthReach growth_reach(Growth growth, double n);
// For m > 1, it lets a newcomer pick one node twice.
bool is_reach_in_range(Growth growth);

// For m = 1, how many times more a tree reaches from the hub than from the
// first node.
double hub_advantage(Growth growth, double n);
bool is_hub_advantage_in_range(Growth growth);

}  // namespace tracebias
