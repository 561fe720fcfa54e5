#include "bind.h"
#include "ensemble/ensemble.h"
#include "pairs/table.h"

using namespace tracebias;
using Rcpp::Named;

namespace {

Experiment as_experiment(const Rcpp::List& source, SEXP probe, double seed,
                         bool fast) {
  if (source.inherits("tracebias_network"))
    return {{}, as_edges(source), as_settings(probe), seed, fast};
  return {as_settings(source), {}, as_settings(probe), seed, fast};
}

// For each kind of degrees, a table a group.
template <class Part>
Rcpp::List wrap_groups(const std::vector<Record>& groups, Part part) {
  const auto tables = [&](Tally Degrees::*which) {
    std::vector<Counts> counts;
    counts.reserve(groups.size());
    for (const Record& group : groups)
      counts.push_back((part(group).*which).counts());
    return wrap_tables(counts);
  };
  return Rcpp::List::create(Named("observed") = tables(&Degrees::observed),
                            Named("true") = tables(&Degrees::truth),
                            Named("reached") = tables(&Degrees::reached));
}

double sum_groups(const std::vector<Record>& groups, double Record::*which) {
  double sum = 0;
  for (const Record& group : groups) sum += group.*which;
  return sum;
}

}  // namespace

// [[Rcpp::export(rng = false)]]
double cpp_replicate_bytes(const Rcpp::List& source, SEXP probe) {
  return bytes_per_replicate(as_experiment(source, probe, 0, true),
                             make_sampler);
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_simulate(const Rcpp::List& source, SEXP probe, double seed,
                        double first, double size, int groups, int threads,
                        bool fast) {
  const Batch batch{static_cast<std::size_t>(first),
                    static_cast<std::size_t>(size),
                    static_cast<std::size_t>(groups)};
  const Ensemble result = run_ensemble(as_experiment(source, probe, seed, fast),
                                       make_sampler, batch, threads);
  const auto& records = result.groups;
  Rcpp::List wrapped = wrap_groups(
      records, [](const Record& record) -> const Degrees& { return record; });
  wrapped["nodes"] = result.nodes;
  wrapped["edges"] = result.edges;
  wrapped["max_degree"] = result.max_degree;
  wrapped["erased"] = sum_groups(records, &Record::erased);
  wrapped["cut_short"] = sum_groups(records, &Record::cut_short);
  if (is_directed(source)) {
    wrapped["in"] = wrap_groups(records, std::mem_fn(&Record::in));
    wrapped["out"] = wrap_groups(records, std::mem_fn(&Record::out));
  }
  return wrapped;
}
