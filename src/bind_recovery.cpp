#include "bind.h"
#include "recovery/recovery.h"

using namespace tracebias;
using Rcpp::Named;

namespace {

// Every degree up to 100, and then at most 5% apart.
Numbers degrees_to_show(double highest) {
  constexpr double kLastOfAll = 100;
  Numbers degrees{1};
  while (degrees.back() < std::max(kLastOfAll, highest)) {
    const double k = degrees.back();
    degrees.push_back(k < kLastOfAll ? k + 1 : std::ceil(1.05 * k) - 1);
  }
  return degrees;
}

Sample as_sample(const Rcpp::List& stored) {
  Sample sample;
  sample.degrees = as_counts(stored["counts"]);
  sample.is_directed = stored["is_directed"];
  if (SEXP nodes = stored["n"]; TYPEOF(nodes) != NILSXP)
    sample.nodes = Rcpp::as<double>(nodes);
  if (SEXP observation = stored["observation"]; TYPEOF(observation) != NILSXP) {
    sample.edges = as_edges(observation);
    sample.records = as_records(observation);
  }
  return sample;
}

}  // namespace

// `sample` is from R's as_sample().
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_recover(const Rcpp::List& sample, SEXP probe,
                       const Rcpp::Function& seed, int threads,
                       const Rcpp::Function& report) {
  const Recovery recovery =
      recover(as_sample(sample),
              {as_settings(probe), [&] { return Rcpp::as<double>(seed()); },
               threads, [&](double share) { report(share); }});
  const DegreeBins& bins = recovery.bins;
  const Numbers shown = degrees_to_show(bins.last(bins.size() - 1));
  const AtLeast curve = at_least(recovery, shown);
  Numbers first_degrees;
  for (std::size_t bin = 0; bin < bins.size(); ++bin)
    first_degrees.push_back(bins.first(bin));
  return Rcpp::List::create(
      Named("method") = recovery.method, Named("degree") = shown,
      Named("at_least") = curve.share, Named("logit_error") = curve.logit_error,
      Named("counts") = wrap_counts(bins.spread(recovery.nodes)),
      Named("bins") = Rcpp::List::create(
          Named("first") = first_degrees, Named("nodes") = recovery.nodes,
          Named("deviations") = recovery.deviations));
}
