#include "bind.h"
#include "fit/fit.h"
#include "fit/frechet.h"
#include "fit/rivals.h"

using namespace tracebias;
using Rcpp::Named;

namespace {

PowerLaw as_law(const Rcpp::List& fit) {
  return {Rcpp::as<double>(fit["gamma"]), Rcpp::as<double>(fit["k_min"]),
          Rcpp::as<double>(fit["k_max"])};
}

template <class Row, class Field>
auto column(const std::vector<Row>& rows, Field field) {
  std::vector<std::decay_t<std::invoke_result_t<Field, const Row&>>> values;
  values.reserve(rows.size());
  for (const Row& row : rows) values.push_back(std::invoke(field, row));
  return values;
}

Rcpp::List wrap_fits(const std::vector<Fit>& fits) {
  return Rcpp::List::create(
      Named("gamma") =
          column(fits, [](const Fit& fit) { return fit.law.gamma; }),
      Named("k_min") =
          column(fits, [](const Fit& fit) { return fit.law.k_min; }),
      Named("n_tail") = column(fits, &Fit::n_tail),
      Named("ks") = column(fits, &Fit::ks),
      Named("log_likelihood") = column(fits, &Fit::log_likelihood),
      Named("is_light") = column(fits, &Fit::is_light),
      Named("index") =
          column(fits, [](const Fit& fit) { return fit.far_tail.index; }),
      Named("error_below") =
          column(fits, [](const Fit& fit) { return fit.far_tail.error_below; }),
      Named("error_above") = column(
          fits, [](const Fit& fit) { return fit.far_tail.error_above; }));
}

Resampler as_resampler(const Rcpp::List& tables, SEXP law) {
  std::vector<Counts> groups;
  for (const auto& table : tables) groups.push_back(as_counts(table));
  if (TYPEOF(law) != NILSXP)
    return resample_from_law(groups.at(0), as_law(law));
  return groups.size() > 1 ? resample_groups(groups)
                           : resample_nodes(groups.at(0));
}

}  // namespace

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_fit(const Rcpp::List& counts, const Rcpp::List& options,
                   double seed) {
  Rng rng(seed, 0, Stage::kFit);
  return wrap_fits({fit_exponent(as_counts(counts), as_options(options), rng)});
}

// Resamples come from `law` if it is given, else from several tables as whole
// groups, else from the nodes of one table.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_refit(const Rcpp::List& tables, SEXP law,
                     const Rcpp::List& options, double seed, int first,
                     int size, int threads) {
  return wrap_fits(refit(as_resampler(tables, law), as_options(options), seed,
                         first, size, threads));
}

// One such resample, for statistics that R works out.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_resample(const Rcpp::List& tables, SEXP law, double seed,
                        int replicate) {
  Rng rng(seed, replicate, Stage::kResample);
  return wrap_counts(as_resampler(tables, law)(rng));
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_power_law(const Rcpp::List& fit,
                         const std::vector<double>& degrees) {
  const PowerLaw law = as_law(fit);
  return Rcpp::List::create(
      Named("log_probability") = law.log_probability(degrees),
      Named("at_least") = law.at_least(degrees));
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_compare_tails(const Rcpp::List& counts, double k_min,
                             double k_max) {
  const auto rows = compare_tails(Tails(as_counts(counts), k_max), k_min);
  return Rcpp::List::create(
      Named("rival") = column(rows, &Comparison::rival),
      Named("log_ratio") = column(rows, &Comparison::log_ratio),
      Named("statistic") = column(rows, &Comparison::statistic),
      Named("p_value") = column(rows, &Comparison::p_value),
      Named("nested") = column(rows, &Comparison::nested));
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_fit_frechet(const Rcpp::List& maxima, double k_max) {
  const Frechet fit = fit_frechet(as_counts(maxima), k_max);
  return Rcpp::List::create(Named("gamma") = fit.gamma,
                            Named("scale") = fit.scale);
}

// [[Rcpp::export(rng = false)]]
std::vector<double> cpp_frechet_log_probability(
    const Rcpp::List& fit, const std::vector<double>& maxima) {
  return Frechet{fit["gamma"], fit["scale"], fit["k_max"]}.log_probability(
      maxima);
}
