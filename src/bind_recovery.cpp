#include "bind.h"
#include "recovery/recovery.h"

using namespace tracebias;
using Rcpp::Named;

namespace {

Sample as_sample(const Rcpp::List& stored) {
  Sample sample;
  sample.degrees = as_counts(stored["counts"]);
  if (SEXP nodes = stored["n"]; TYPEOF(nodes) != NILSXP)
    sample.nodes = Rcpp::as<double>(nodes);
  sample.is_share_fixed = stored["is_share_fixed"];
  if (SEXP count = stored["edge_count"]; TYPEOF(count) != NILSXP)
    sample.edge_count = Rcpp::as<double>(count);
  if (SEXP observation = stored["observation"]; TYPEOF(observation) != NILSXP) {
    sample.edges = as_edges(observation);
    sample.records = as_records(observation);
    for (const int root : Rcpp::IntegerVector(stored["roots"]))
      sample.roots.push_back(root - 1);
  }
  return sample;
}

Rcpp::List wrap_guesses(const Recovery& recovery) {
  std::array<Numbers, 5> columns;
  for (const auto& [kind, guess] : recovery.guesses) {
    const std::array row{static_cast<double>(kind.first), kind.second,
                         guess.degree, guess.lower, guess.upper};
    for (std::size_t j = 0; j < row.size(); ++j) columns[j].push_back(row[j]);
  }
  return Rcpp::List::create(
      Named("class") = columns[0], Named("seen") = columns[1],
      Named("degree") = columns[2], Named("lower") = columns[3],
      Named("upper") = columns[4]);
}

Rcpp::List wrap_trials(const std::vector<Trial>& trials) {
  Rcpp::List wrapped(trials.size());
  for (R_xlen_t i = 0; i < wrapped.size(); ++i)
    wrapped[i] =
        Rcpp::List::create(Named("estimate") = wrap_counts(trials[i].estimate),
                           Named("truth") = wrap_counts(trials[i].truth),
                           Named("weight") = trials[i].weight);
  return wrapped;
}

}  // namespace

// R's recover_in_core() makes both arguments.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_recover(const Rcpp::List& sample, const Rcpp::List& job) {
  const Rcpp::Function seed = job["seed"];
  const Rcpp::Function report = job["report"];
  const Recovery recovery = recover(
      as_sample(sample),
      {as_settings(job["probe"]), [&] { return Rcpp::as<double>(seed()); },
       job["stand_in_nodes"], job["stand_ins"], job["threads"],
       [&](double share) { report(share); }});
  const Counts& counts = recovery.counts;
  return Rcpp::List::create(
      Named("method") = recovery.method, Named("counts") = wrap_counts(counts),
      Named("n") = recovery.nodes,
      Named("mean_degree") =
          recovery.mean_degree.value_or(counts.sum() / recovery.nodes),
      Named("mean_degree_error") = recovery.mean_degree_error,
      Named("limit") = recovery.limit, Named("misfit") = recovery.misfit,
      Named("has_false_edges") = recovery.has_false_edges,
      Named("classes") =
          wrap_nodes(recovery.classes.data(), recovery.classes.size(), 0),
      Named("guesses") = wrap_guesses(recovery),
      Named("bin_starts") = recovery.bin_starts,
      Named("deviations") = recovery.deviations,
      Named("trials") = wrap_trials(recovery.trials));
}
