#include <cmath>

#include "bind.h"
#include "fit/slope.h"
#include "support/error.h"

using namespace tracebias;

// [[Rcpp::export(name = "show_number", rng = false)]]
std::string cpp_show_number(double value) { return show_number(value); }

// The position of the first value that is not a whole number from 0 up, or 0.
// [[Rcpp::export(rng = false)]]
double cpp_first_non_count(SEXP values) {
  const auto position = [size = XLENGTH(values)](const auto* first,
                                                 auto is_fine) {
    const R_xlen_t at = std::find_if_not(first, first + size, is_fine) - first;
    return at < size ? static_cast<double>(at + 1) : 0;
  };
  if (TYPEOF(values) == INTSXP)
    return position(INTEGER(values), [](int value) { return value >= 0; });
  return position(REAL(values), [](double value) { return is_count(value); });
}

// The degrees must have passed that check.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_tally(SEXP degrees) {
  Tally tally;
  if (TYPEOF(degrees) == INTSXP) {
    tally.add_each(INTEGER(degrees), XLENGTH(degrees));
  } else {
    tally.add_each(XLENGTH(degrees), [values = REAL(degrees)](std::size_t i) {
      return values[i];
    });
  }
  return wrap_counts(tally.counts());
}

// Adds up tables of counts, whose degrees may be in any order.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_pool(const Rcpp::List& tables) {
  Tally tally;
  for (const auto& table : tables) tally.add(as_counts(table));
  return wrap_counts(tally.counts());
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_log_bins(const Rcpp::List& counts) {
  const LogBins bins = log_bins(as_counts(counts), 1, kInfinity);
  Numbers centre;
  Numbers density;
  for (std::size_t i = 0; i < bins.count.size(); ++i) {
    centre.push_back(bins.centre(i));
    density.push_back(bins.density(i));
  }
  return Rcpp::List::create(Rcpp::Named("centre") = centre,
                            Rcpp::Named("density") = density,
                            Rcpp::Named("count") = bins.count);
}
