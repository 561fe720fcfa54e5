#include "bind.h"
#include "ensemble/ensemble.h"

using namespace tracebias;
using Rcpp::Named;

namespace {

Experiment as_experiment(const Rcpp::List& source, SEXP probe, double seed,
                         bool fast) {
  if (source.inherits("tracebias_network"))
    return {{}, as_edges(source), as_settings(probe), seed, fast};
  return {as_settings(source), {}, as_settings(probe), seed, fast};
}

Rcpp::List wrap_groups(const std::vector<Record>& groups,
                       Tally Record::*which) {
  Rcpp::List wrapped(groups.size());
  for (R_xlen_t i = 0; i < wrapped.size(); ++i)
    wrapped[i] = wrap_counts((groups[i].*which).counts());
  return wrapped;
}

double sum_groups(const std::vector<Record>& groups, double Record::*which) {
  double sum = 0;
  for (const Record& group : groups) sum += group.*which;
  return sum;
}

}  // namespace

// [[Rcpp::export(rng = false)]]
double cpp_replicate_bytes(const Rcpp::List& source, SEXP probe) {
  return bytes_per_replicate(as_experiment(source, probe, 0, true));
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_simulate(const Rcpp::List& source, SEXP probe, double seed,
                        double first, double size, int groups, int threads,
                        bool fast) {
  const Batch batch{static_cast<std::size_t>(first),
                    static_cast<std::size_t>(size),
                    static_cast<std::size_t>(groups)};
  const Ensemble result =
      run_ensemble(as_experiment(source, probe, seed, fast), batch, threads);
  return Rcpp::List::create(
      Named("nodes") = result.nodes, Named("edges") = result.edges,
      Named("max_degree") = result.max_degree,
      Named("observed") = wrap_groups(result.groups, &Record::observed),
      Named("true") = wrap_groups(result.groups, &Record::truth),
      Named("reached") = wrap_groups(result.groups, &Record::reached),
      Named("erased") = sum_groups(result.groups, &Record::erased),
      Named("cut_short") = sum_groups(result.groups, &Record::cut_short));
}
