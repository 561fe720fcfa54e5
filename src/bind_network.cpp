#include <algorithm>
#include "bind.h"
#include "graph/edge_set.h"
#include "graph/numbering.h"
#include "models/model.h"
#include "support/error.h"

using namespace tracebias;
using Rcpp::Named;

// [[Rcpp::export(rng = false)]]
double cpp_available_memory() { return available_memory(); }

// [[Rcpp::export(rng = false)]]
void cpp_set_memory_limit(double bytes) { set_memory_limit(bytes); }

// [[Rcpp::export(rng = false)]]
void cpp_require_memory(double bytes, const std::string& what) {
  require_memory(bytes, what);
}

// [[Rcpp::export(rng = false)]]
double cpp_expected_edges(SEXP description) {
  const Settings settings = as_settings(description);
  return Models::make(settings)->expected_edges();
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_sample_network(SEXP description, double seed) {
  const Settings settings = as_settings(description);
  const auto model = Models::make(settings);
  require_memory(
      bytes_to_build(model->nodes(), model->expected_edges()),
      "A network of " + show_number(model->nodes()) + " nodes and about " +
          show_number(std::round(model->expected_edges())) + " edges");
  require_size(model->nodes(), model->expected_edges());
  Rng rng(seed, 0, Stage::kModel);
  EdgeList edges;
  model->sample(rng, edges);
  return wrap_edges(edges);
}

// From positions, which count from 1, among `nodes` nodes.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_simple_edges(const Rcpp::IntegerVector& from,
                            const Rcpp::IntegerVector& to, int nodes,
                            bool directed) {
  require_memory(bytes_to_build(nodes, static_cast<double>(from.size())),
                 "This network");
  EdgeList edges;
  edges.directed = directed;
  edges.reset(nodes, static_cast<double>(from.size()));
  const int* a = from.begin();
  const int* b = to.begin();
  for_each_index(from.size(),
                 [&](std::size_t e) { edges.add(a[e] - 1, b[e] - 1); });
  edges.simplify();
  return wrap_edges(edges);
}

// From whole-number names, none of them NA.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_numbered_edges(const Rcpp::IntegerVector& from,
                              const Rcpp::IntegerVector& to, bool directed) {
  const auto size = static_cast<std::size_t>(from.size());
  require_memory(bytes_to_build(0, 2 * static_cast<double>(size)),
                 "This network");
  EdgeList edges;
  edges.directed = directed;
  const Buffer<int> names =
      number_nodes({0, size, from.begin(), to.begin()}, edges);
  edges.simplify();
  return Rcpp::List::create(
      Named("edges") = wrap_edges(edges),
      Named("names") = wrap_nodes(names.data(), names.size(), 0));
}

// `ids` holds all first ends and then all second ones, in one encoding, so that
// equal text is one R string.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_index_text(const Rcpp::CharacterVector& ids) {
  const Rcpp::IntegerVector position = Rcpp::self_match(ids);
  Rcpp::CharacterVector names(position.size() > 0 ? Rcpp::max(position) : 0);
  int known = 0;
  for_each_index(ids.size(), [&](std::size_t i) {
    if (position.begin()[i] > known)
      names[known++] = ids[static_cast<R_xlen_t>(i)];
  });
  const std::size_t size = ids.size() / 2;
  return Rcpp::List::create(
      Named("names") = names,
      Named("from") = wrap_nodes(position.begin(), size, 0),
      Named("to") = wrap_nodes(position.begin() + size, size, 0));
}

// The ends of each edge, as positions that count from 1.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_ends(const Rcpp::List& network) {
  const EdgeView edges = as_edges(network);
  return Rcpp::List::create(
      Named("from") = wrap_nodes(edges.from, edges.size, 1),
      Named("to") = wrap_nodes(edges.to, edges.size, 1));
}

// [[Rcpp::export(rng = false)]]
Rcpp::IntegerVector cpp_degrees(const Rcpp::List& network,
                                const std::string& mode = "all") {
  const EdgeView edges = as_edges(network);
  Rcpp::IntegerVector degrees = allocate_integers(edges.nodes);
  count_degrees(edges, degrees.begin(),
                mode == "in"    ? Mode::kIn
                : mode == "out" ? Mode::kOut
                                : Mode::kAll);
  return degrees;
}

// The first edge of `part`, from 1, that `network` lacks, or 0. `original` has
// the positions there of its nodes, from 1.
// [[Rcpp::export(rng = false)]]
double cpp_first_foreign_edge(const Rcpp::List& network, const Rcpp::List& part,
                              const Rcpp::IntegerVector& original) {
  const EdgeView whole = as_edges(network);
  const EdgeView edges = as_edges(part);
  EdgeSet known(whole.directed);
  known.reset(whole.size);
  for_each_index(whole.size,
                 [&](std::size_t e) { known.add(whole.from[e], whole.to[e]); });
  std::size_t first = 0;
  for_each_index(edges.size, [&](std::size_t e) {
    const Node from = original[edges.from[e]] - 1;
    const Node to = original[edges.to[e]] - 1;
    if (first == 0 && !known.has(from, to)) first = e + 1;
  });
  return static_cast<double>(first);
}
