#pragma once

// What a kind of exploration sees of one model. Each function fills in the
// formulas that it knows, and pairs/table.cpp says which applies.

#include "models/ba.h"
#include "models/configuration.h"
#include "models/er.h"
#include "models/threshold.h"
#include "models/zipf.h"
#include "theory/theory.h"

namespace tracebias {

// In formulas_trees.cpp.
void any_tree(const Model& model, const TreeSearch& search, Theory& theory);
void er_tree_theory(const ErModel& model, const TreeSearch& search,
                    Theory& theory);
void zipf_tree_theory(const ZipfModel& model, const TreeSearch& search,
                      Theory& theory);
void configuration_tree_theory(const ConfigurationModel& model,
                               const TreeSearch& search, Theory& theory);
void threshold_tree_theory(const ThresholdModel& model,
                           const TreeSearch& search, Theory& theory);

// In formulas_ba.cpp. Each link is followed with probability p.
void ba_growth(const BaModel& model, double p, Theory& theory);
void ba_tree(const BaModel& model, const TreeSearch& search, Theory& theory);

// In formulas_picking.cpp. Each edge is seen with probability `kept`, or by the
// fitness of its ends.
void er_edges(const ErModel& model, double kept, Theory& theory);
void er_threshold(const ErModel& model, double threshold, Theory& theory);
void er_hidden(const ErModel& model, const Settings& fitness_and_kernel,
               Theory& theory);
void threshold_edges(const ThresholdModel& model, double kept, Theory& theory);

}  // namespace tracebias
