#include <algorithm>

#include "bind.h"
#include "probes/probe.h"

using namespace tracebias;
using Rcpp::Named;

namespace {

// In R, a column of source sets is an integer matrix. Each set has the item
// from 0, the block, and the low and the high half of the mask.
constexpr int kFieldsOfSet = 4;
constexpr const char* kSeenBy = "seen_by";

Rcpp::IntegerVector wrap_sets(const Buffer<SourceSet>& sets) {
  Rcpp::IntegerVector stored = allocate_integers(kFieldsOfSet * sets.size());
  int* field = stored.begin();
  for_each_index(sets.size(), [&](std::size_t i) {
    for (const int value :
         {sets[i].item, sets[i].block, static_cast<int>(sets[i].mask),
          static_cast<int>(sets[i].mask >> 32)})
      *field++ = value;
  });
  stored.attr("dim") = Rcpp::Dimension(kFieldsOfSet, sets.size());
  return stored;
}

Buffer<SourceSet> as_sets(const Rcpp::IntegerVector& stored, R_xlen_t items,
                          int sources) {
  Buffer<SourceSet> sets(stored.size() / kFieldsOfSet);
  std::pair previous(0, -1);
  for_each_index(sets.size(), [&](std::size_t i) {
    const int* field = stored.begin() + kFieldsOfSet * i;
    const std::pair place(field[0], field[1]);
    const SourceMask mask = SourceMask{static_cast<std::uint32_t>(field[3])}
                                << 32 |
                            static_cast<std::uint32_t>(field[2]);
    require_intact(
        mask != 0 && place > previous && field[0] < items && field[1] >= 0 &&
        (field[1] + 1.0) * kBlockSize - __builtin_clzll(mask) <= sources);
    previous = place;
    sets[i] = {field[0], field[1], mask};
  });
  return sets;
}

Rcpp::List wrap_columns(const Columns& columns) {
  Rcpp::List wrapped;
  for (const auto& [name, column] : columns) {
    const Buffer<double>& values = column.values;
    if (column.levels.empty()) {
      wrapped[name] = Rcpp::NumericVector(values.begin(), values.end());
      continue;
    }
    Rcpp::IntegerVector factor(values.begin(), values.end());
    factor.attr("levels") = column.levels;
    factor.attr("class") = "factor";
    wrapped[name] = factor;
  }
  return wrapped;
}

Columns as_columns(const Rcpp::List& stored, R_xlen_t size) {
  Columns columns;
  for (R_xlen_t i = 0; i < stored.size(); ++i) {
    const std::string name(Rcpp::CharacterVector(stored.names())[i]);
    if (name == kSeenBy) continue;
    const Rcpp::NumericVector values = stored[i];
    require_intact(values.size() == size);
    columns[name].values.assign(values.begin(), values.end());
  }
  return columns;
}

}  // namespace

Rcpp::List tracebias::wrap_records(const Records& records) {
  Rcpp::List nodes = wrap_columns(records.nodes);
  Rcpp::List edges = wrap_columns(records.edges);
  if (records.seen_by) {
    nodes[kSeenBy] = wrap_sets(records.seen_by->nodes);
    edges[kSeenBy] = wrap_sets(records.seen_by->edges);
  }
  return Rcpp::List::create(Named("nodes") = nodes, Named("edges") = edges);
}

Records tracebias::as_records(const Rcpp::List& observation) {
  const Rcpp::List columns = observation["columns"];
  const Rcpp::List nodes = columns["nodes"];
  const Rcpp::List edges = columns["edges"];
  const int node_count = observation["n"];
  const R_xlen_t edge_count = Rf_xlength(observation["from"]);
  Records records{
      as_columns(nodes, node_count), as_columns(edges, edge_count), {}};
  if (edges.containsElementNamed(kSeenBy)) {
    const int sources = Rf_length(Rcpp::List(columns["sources"])["sources"]);
    SeenBy& seen_by = records.seen_by.emplace();
    seen_by.sources = sources;
    seen_by.edges = as_sets(edges[kSeenBy], edge_count, sources);
    seen_by.nodes = as_sets(nodes[kSeenBy], node_count, sources);
  }
  return records;
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_explore(const Rcpp::List& network, SEXP description, double seed,
                       int threads) {
  const Settings settings = as_settings(description);
  Graph graph;
  graph.reset(as_edges(network));
  require_memory(
      bytes_to_explore(graph.nodes(), static_cast<double>(graph.edges().size)),
      "Exploring this network");
  Rng rng(seed, 0, Stage::kProbe);
  Observation seen;
  seen.wants_records = true;
  Probes::make(settings)->observe(graph, rng, seen, threads);
  return Rcpp::List::create(
      Named("edges") = wrap_edges(seen.edges),
      Named("original") =
          wrap_nodes(seen.original.data(), seen.original.size(), 1),
      Named("columns") = wrap_records(seen.records),
      Named("sources") =
          wrap_nodes(seen.sources.data(), seen.sources.size(), 1),
      Named("knows_full_degrees") = seen.knows_full_degrees,
      Named("shortfall") = seen.shortfall);
}

// The probe's Response as a table of roles, or NULL if it has none.
// [[Rcpp::export(rng = false)]]
SEXP cpp_response(SEXP description) {
  const Settings settings = as_settings(description);
  const auto response = Probes::make(settings)->response({});
  if (!response) return R_NilValue;
  const auto column = [&](double Role::*field) {
    Numbers values;
    for (const Role& role : response->roles) values.push_back(role.*field);
    return values;
  };
  return Rcpp::List::create(
      Named("share") = column(&Role::share),
      Named("kept") = column(&Role::kept),
      Named("false_ends") = column(&Role::false_ends),
      Named("holds_with_directions") = response->holds_with_directions,
      Named("edges_per_true_edge") = response->edges_per_true_edge());
}
