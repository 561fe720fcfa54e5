#pragma once

// Conversions between R and the core, shared by the bind_*.cpp files.

#include <Rcpp/Light>
#include <string_view>

#include "probes/observation.h"
#include "support/counts.h"
#include "support/settings.h"

namespace tracebias {

constexpr double kLargestWhole = 0x1p53;

inline bool is_count(double value) {
  return value >= 0 && value <= kLargestWhole &&
         value == static_cast<double>(static_cast<std::int64_t>(value));
}

// From a checked model or probe; NULL gives settings of no kind.
Settings as_settings(SEXP object);

// Of a network or a model.
bool is_directed(const Rcpp::List& source);

// A view into a network object. Refuses one that was edited or damaged.
EdgeView as_edges(const Rcpp::List& network);

Rcpp::List wrap_edges(EdgeView edges, Erased erased = {});
inline Rcpp::List wrap_edges(const EdgeList& edges) {
  return wrap_edges(edges.view(), edges.erased);
}

Counts as_counts(const Rcpp::List& counts);
Rcpp::List wrap_counts(const Counts& counts);
Rcpp::List wrap_tables(const std::vector<Counts>& tables);

// An observation's columns, as the lists `nodes` and `edges`.
Records as_records(const Rcpp::List& observation);
Rcpp::List wrap_records(const Records& records);

// Refuses an object whose fields could crash the core, or hang it.
void require_intact(bool is_intact);

// A copy, with `first` added to each.
Rcpp::IntegerVector wrap_nodes(const Node* nodes, std::size_t size, Node first);

// UTF-8 strings, from text_at(i) for each i below `size`.
template <class TextAt>
Rcpp::CharacterVector wrap_texts(std::size_t size, TextAt text_at) {
  return Rcpp::unwindProtect([&] {
    SEXP texts = PROTECT(Rf_allocVector(STRSXP, static_cast<R_xlen_t>(size)));
    for (std::size_t i = 0; i < size; ++i) {
      const std::string_view text = text_at(i);
      SET_STRING_ELT(texts, static_cast<R_xlen_t>(i),
                     Rf_mkCharLenCE(text.empty() ? "" : text.data(),
                                    static_cast<int>(text.size()), CE_UTF8));
    }
    UNPROTECT(1);
    return texts;
  });
}

// Uninitialised. If R cannot allocate it, C++ destructors still run.
Rcpp::IntegerVector allocate_integers(std::size_t size);

}  // namespace tracebias
