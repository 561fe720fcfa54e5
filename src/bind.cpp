#include "bind.h"
#include "graph/subgraph.h"
#include "support/error.h"

namespace tracebias {
namespace {

// R has checked what the user's function returned.
void call_sampler(const Rcpp::Function& call, const EdgeView& whole, int seed,
                  Subgraph& seen) {
  const Rcpp::List found = call(wrap_edges(whole), seed);
  const auto copy = [&](const char* name, Buffer<Node>& nodes) {
    const Rcpp::IntegerVector values = found[name];
    nodes.assign(values.begin(), values.end());
  };
  copy("original", seen.original);
  seen.edges.reset(static_cast<Node>(seen.original.size()));
  copy("from", seen.edges.from);
  copy("to", seen.edges.to);
}

}  // namespace

Rcpp::List wrap_edges(EdgeView edges, Erased erased) {
  using Rcpp::Named;
  require_size(edges.nodes, static_cast<double>(edges.size));
  return Rcpp::List::create(
      Named("n") = edges.nodes,
      Named("from") = wrap_nodes(edges.from, edges.size, 0),
      Named("to") = wrap_nodes(edges.to, edges.size, 0),
      Named("checksum") = checksum(edges), Named("directed") = edges.directed,
      Named("loops") = erased.loops, Named("repeats") = erased.repeats,
      Named("impossible") = erased.impossible);
}

Settings as_settings(SEXP object) {
  Settings settings;
  if (Rf_isNull(object) != FALSE) return settings;
  const Rcpp::List fields(object);
  const Rcpp::CharacterVector names = fields.names();
  for (R_xlen_t i = 0; i < fields.size(); ++i) {
    const auto name = Rcpp::as<std::string>(names[i]);
    SEXP value = fields[i];
    if (name == "fitness") {
      settings.fitness = [call = Rcpp::Function(value)](const Numbers& levels) {
        return Rcpp::as<Numbers>(call(levels));
      };
    } else if (name == "kernel") {
      settings.kernel = [call = Rcpp::Function(value)](const Numbers& x,
                                                       const Numbers& y) {
        return Rcpp::as<Numbers>(call(x, y));
      };
    } else if (name == "sampler") {
      settings.sampler = [call = Rcpp::Function(value)](
                             const EdgeView& whole, int seed, Subgraph& seen) {
        call_sampler(call, whole, seed, seen);
      };
    } else if (name == "steps") {
      for (SEXP step : Rcpp::List(value))
        settings.steps.push_back(as_settings(step));
    } else if (TYPEOF(value) == STRSXP) {
      settings.words[name] = Rcpp::as<std::string>(value);
    } else if (TYPEOF(value) != NILSXP && Rf_isFunction(value) == FALSE) {
      settings.numbers[name] = Rcpp::as<Numbers>(value);
    }
  }
  settings.kind = settings.word("kind");
  return settings;
}

bool is_directed(const Rcpp::List& source) {
  return source.containsElementNamed("directed") &&
         Rcpp::as<bool>(source["directed"]);
}

EdgeView as_edges(const Rcpp::List& network) {
  SEXP from = network["from"];
  SEXP to = network["to"];
  SEXP nodes = network["n"];
  if (TYPEOF(nodes) == INTSXP && TYPEOF(from) == INTSXP &&
      TYPEOF(to) == INTSXP && XLENGTH(from) == XLENGTH(to)) {
    const EdgeView edges{Rcpp::as<Node>(nodes),
                         static_cast<std::size_t>(XLENGTH(from)), INTEGER(from),
                         INTEGER(to), is_directed(network)};
    if (checksum(edges) == Rcpp::as<double>(network["checksum"])) return edges;
  }
  throw tracebias_error(
      "`x` is a network that was edited or damaged: its edges no longer match "
      "their checksum. Build it again with as_network().");
}

void require_intact(bool is_intact) {
  if (!is_intact)
    throw tracebias_error("This object was edited or damaged. Make it again.");
}

Counts as_counts(const Rcpp::List& counts) {
  Counts read{Rcpp::as<Numbers>(counts["degree"]),
              Rcpp::as<Numbers>(counts["count"])};
  require_intact(
      read.degree.size() == read.count.size() &&
      std::all_of(read.degree.begin(), read.degree.end(), is_count) &&
      std::all_of(read.count.begin(), read.count.end(), [](double count) {
        return count >= 0 && count <= kLargestWhole;
      }));
  return read;
}

Rcpp::List wrap_counts(const Counts& counts) {
  return Rcpp::List::create(Rcpp::Named("degree") = counts.degree,
                            Rcpp::Named("count") = counts.count);
}

Rcpp::List wrap_tables(const std::vector<Counts>& tables) {
  Rcpp::List wrapped(tables.size());
  for (R_xlen_t i = 0; i < wrapped.size(); ++i)
    wrapped[i] = wrap_counts(tables[i]);
  return wrapped;
}

Rcpp::IntegerVector allocate_integers(std::size_t size) {
  Rcpp::IntegerVector values(Rcpp::unwindProtect(
      [size] { return Rf_allocVector(INTSXP, static_cast<R_xlen_t>(size)); }));
  advise_huge_pages(values.begin(), size * sizeof(int));
  return values;
}

Rcpp::IntegerVector wrap_nodes(const Node* nodes, std::size_t size,
                               Node first) {
  Rcpp::IntegerVector values = allocate_integers(size);
  int* out = values.begin();
  if (first == 0) {
    for_each_stretch(size, [&](std::size_t at, std::size_t count) {
      std::copy_n(nodes + at, count, out + at);
    });
  } else {
    for_each_index(size, [&](std::size_t i) { out[i] = nodes[i] + first; });
  }
  return values;
}

}  // namespace tracebias
