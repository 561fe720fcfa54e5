#include <map>
#include <numeric>

#include "bind.h"
#include "io/paths.h"
#include "random/shuffle.h"

using namespace tracebias;
using Rcpp::Named;

namespace {

SeenBy seen_by_of(const Rcpp::List& observation) {
  Records records = as_records(observation);
  require_intact(records.seen_by.has_value());
  return std::move(*records.seen_by);
}

// The edges among so many nodes, with the `columns` that say who saw them.
Rcpp::List wrap_sightings(const Sightings& sightings, std::size_t nodes,
                          std::size_t sources, bool directed) {
  EdgeList edges;
  edges.directed = directed;
  edges.reset(static_cast<Node>(nodes));
  Records records;
  records.seen_by = sightings.finish(static_cast<int>(sources), edges);
  Rcpp::List wrapped = wrap_edges(edges);
  wrapped["columns"] = wrap_records(records);
  return wrapped;
}

Rcpp::CharacterVector wrap_names(const NameIndex& index) {
  return wrap_texts(index.size(), [&](std::size_t i) { return index.name(i); });
}

Rcpp::List wrap_paths(Paths& paths) {
  paths.finish();
  return Rcpp::List::create(
      Named("names") = wrap_names(paths.nodes),
      Named("sources") = wrap_names(paths.sources),
      Named("paths") = wrap_nodes(paths.paths_of_source.data(),
                                  paths.paths_of_source.size(), 0),
      Named("is_end") =
          Rcpp::LogicalVector(paths.is_end.begin(), paths.is_end.end()),
      Named("edges") = wrap_sightings(paths.sightings, paths.nodes.size(),
                                      paths.sources.size(), false),
      Named("gaps") = paths.gaps, Named("skipped") = paths.skipped);
}

// Calls visit(from, to, source) in the new numbers of cpp_join_paths(). An edge
// that loses an end leaves a loop at the other.
template <class Visit>
void for_each_sighting(const Rcpp::List& parts, Visit visit) {
  for (const Rcpp::List part : parts) {
    const EdgeView edges = as_edges(part["paths"]);
    const SeenBy seen_by = seen_by_of(part["paths"]);
    const auto node = Rcpp::as<std::vector<int>>(part["nodes"]);
    const auto source = Rcpp::as<std::vector<int>>(part["sources"]);
    const auto relabel = [&](Node old_from, Node old_to, const SourceSet& set) {
      const Node from = node.at(old_from) - 1;
      const Node to = node.at(old_to) - 1;
      if (from < 0 && to < 0) return;
      set.for_each_source([&](int old) {
        if (source.at(old) > 0)
          visit(from < 0 ? to : from, to < 0 ? from : to, source[old] - 1);
      });
    };
    for_each_index(seen_by.edges.size(), [&](std::size_t i) {
      const SourceSet& set = seen_by.edges[i];
      relabel(edges.from[set.item], edges.to[set.item], set);
    });
    for (const SourceSet& set : seen_by.nodes) relabel(set.item, set.item, set);
  }
}

}  // namespace

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_read_paths(const std::string& path, const std::string& reader,
                          const std::string& label, double skip,
                          bool is_numeric) {
  const std::map<std::string, decltype(&read_bgp)> readers{
      {"bgp", read_bgp},
      {"json", read_json_traces},
      {"lines", read_path_lines},
      {"traceroute", read_traceroute}};
  Paths paths;
  readers.at(reader)({path, label, skip, is_numeric}, paths);
  return wrap_paths(paths);
}

// [[Rcpp::export(rng = false)]]
Rcpp::CharacterVector cpp_spell_addresses(
    const std::vector<std::string>& addresses) {
  std::string spelt;
  return wrap_texts(addresses.size(), [&](std::size_t i) {
    return std::string_view(spelt = spell_address(addresses[i]));
  });
}

// Path i has the next sizes[i] entries of `nodes` and `hops`.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_gather_paths(const Rcpp::CharacterVector& sources,
                            const Rcpp::IntegerVector& sizes,
                            const Rcpp::CharacterVector& nodes,
                            const Rcpp::IntegerVector& hops) {
  Paths paths;
  Heartbeat heartbeat;
  for (R_xlen_t path = 0, at = 0; path < sizes.size(); ++path) {
    paths.begin(CHAR(STRING_ELT(sources, path)));
    for (int i = 0; i < sizes[path]; ++i, ++at, heartbeat.beat())
      paths.visit(CHAR(STRING_ELT(nodes, at)), hops[at]);
  }
  return wrap_paths(paths);
}

// Joins some `parts`, each with `paths` and the new positions, from 1, of their
// `nodes` and `sources`; 0 leaves one out. Nodes that no source is left to have
// seen are dropped, and `kept` has the positions of the others.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_join_paths(const Rcpp::List& parts, int nodes, int sources,
                          bool directed) {
  Buffer<Node> position(nodes, -1);
  for_each_sighting(parts, [&](Node from, Node to, int /*source*/) {
    position[from] = position[to] = 0;
  });
  Buffer<Node> kept;
  for (Node node = 0; node < nodes; ++node) {
    if (position[node] < 0) continue;
    position[node] = static_cast<Node>(kept.size());
    kept.push_back(node);
  }
  Sightings joined(directed);
  for_each_sighting(parts, [&](Node from, Node to, int source) {
    joined.add(position[from], position[to], source);
  });
  Rcpp::List wrapped = wrap_sightings(joined, kept.size(), sources, directed);
  wrapped["kept"] = wrap_nodes(kept.data(), kept.size(), 1);
  return wrapped;
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_incidence(const Rcpp::List& paths) {
  const Incidence incidence =
      count_incidence(as_edges(paths), seen_by_of(paths));
  return Rcpp::List::create(Named("edges") = incidence.edges,
                            Named("nodes") = incidence.nodes,
                            Named("size") = incidence.edges_of_source,
                            Named("alone") = incidence.edges_of_source_alone);
}

// For each of so many random orders of the sources, counts for each size.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_degrees_by_sources(const Rcpp::List& paths,
                                  const std::vector<int>& sizes, int orders,
                                  double seed) {
  const EdgeView edges = as_edges(paths);
  const SeenBy seen_by = seen_by_of(paths);
  std::vector<int> rank(seen_by.sources);
  std::iota(rank.begin(), rank.end(), 0);
  Rng rng(seed, 0, Stage::kProbe);
  std::vector<Counts> all;
  for (int order = 0; order < orders; ++order) {
    for (std::size_t i = 0; i < rank.size(); ++i) draw_next(rank, i, rng);
    for (const Counts& counts : degrees_by_sources(edges, seen_by, rank, sizes))
      all.push_back(counts);
  }
  return wrap_tables(all);
}
