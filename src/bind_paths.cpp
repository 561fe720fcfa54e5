#include <map>
#include <numeric>

#include "bind.h"
#include "io/paths.h"
#include "random/shuffle.h"
#include "support/error.h"

using namespace tracebias;
using Rcpp::Named;

namespace {

// In R, sightings are the columns of an integer matrix: the two ends from 0,
// the block, and the low and high half of the mask.
constexpr int kFields = 5;

Buffer<Sighting> as_sightings(const Rcpp::IntegerVector& stored, double nodes,
                              double sources) {
  Buffer<Sighting> rows(stored.size() / kFields);
  for_each_index(rows.size(), [&](std::size_t i) {
    const int* field = stored.begin() + kFields * i;
    const SourceMask mask = SourceMask{static_cast<std::uint32_t>(field[4])}
                                << 32 |
                            static_cast<std::uint32_t>(field[3]);
    if (mask == 0 || std::min({field[0], field[1], field[2]}) < 0 ||
        std::max(field[0], field[1]) >= nodes ||
        (field[2] + 1.0) * kBlockSize - __builtin_clzll(mask) > sources)
      throw tracebias_error("`x` was edited or damaged. Make it again.");
    rows[i] = {field[0], field[1], field[2], mask};
  });
  return rows;
}

// Merged again, since a stored list may have been edited.
Buffer<Sighting> sightings_of(const Rcpp::List& network) {
  Sightings merged(true);
  merged.add_all(
      as_sightings(network["sightings"], Rcpp::as<double>(network["n"]),
                   static_cast<double>(Rf_xlength(network["sources"]))));
  return merged.rows();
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
      Named("sightings") = wrap_sightings(paths.sightings),
      Named("gaps") = paths.gaps, Named("skipped") = paths.skipped);
}

}  // namespace

Rcpp::IntegerVector tracebias::wrap_sightings(const Sightings& sightings) {
  const Buffer<Sighting>& rows = sightings.rows();
  Rcpp::IntegerVector stored = allocate_integers(kFields * rows.size());
  int* field = stored.begin();
  for_each_index(rows.size(), [&](std::size_t i) {
    for (const int value :
         {rows[i].from, rows[i].to, rows[i].block,
          static_cast<int>(rows[i].mask), static_cast<int>(rows[i].mask >> 32)})
      *field++ = value;
  });
  stored.attr("dim") = Rcpp::Dimension(kFields, rows.size());
  return stored;
}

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

// Joins the sightings of some parts. Each part gives its nodes and its sources
// new positions, from 1, or 0 to leave them out.
// [[Rcpp::export(rng = false)]]
Rcpp::IntegerVector cpp_join_sightings(const Rcpp::List& parts, bool directed) {
  Sightings joined(directed);
  for (const Rcpp::List part : parts) {
    const Rcpp::IntegerVector node = part["node"];
    const Rcpp::IntegerVector source = part["source"];
    const auto rows =
        as_sightings(part["sightings"], static_cast<double>(node.size()),
                     static_cast<double>(source.size()));
    for_each_index(rows.size(), [&](std::size_t i) {
      const Node from = node[rows[i].from] - 1;
      const Node to = node[rows[i].to] - 1;
      if (from < 0 && to < 0) return;
      rows[i].for_each_source([&](int old) {
        if (source[old] > 0)
          joined.add(from < 0 ? to : from, to < 0 ? from : to, source[old] - 1);
      });
    });
  }
  return wrap_sightings(joined);
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_incidence(const Rcpp::List& network) {
  const Incidence incidence = count_incidence(
      sightings_of(network), network["n"], Rf_length(network["sources"]));
  return Rcpp::List::create(Named("edges") = incidence.edges,
                            Named("nodes") = incidence.nodes,
                            Named("size") = incidence.edges_of_source,
                            Named("alone") = incidence.edges_of_source_alone);
}

// For each of so many random orders of the sources, counts for each size.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_degrees_by_sources(const Rcpp::List& network,
                                  const std::vector<int>& sizes, int orders,
                                  double seed) {
  const Buffer<Sighting> rows = sightings_of(network);
  std::vector<int> rank(Rf_length(network["sources"]));
  std::iota(rank.begin(), rank.end(), 0);
  Rng rng(seed, 0, Stage::kProbe);
  Rcpp::List all;
  for (int order = 0; order < orders; ++order) {
    for (std::size_t i = 0; i < rank.size(); ++i) draw_next(rank, i, rng);
    for (const Counts& counts :
         degrees_by_sources(rows, network["n"], rank, sizes))
      all.push_back(wrap_counts(counts));
  }
  return all;
}
