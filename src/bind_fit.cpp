#include <map>

#include "bind.h"
#include "fit/fit.h"
#include "fit/resample.h"
#include "numeric/quadrature.h"
#include "support/parallel.h"

using namespace tracebias;
using Rcpp::Named;

namespace {

PowerLaw as_law(const Rcpp::List& fit) {
  const PowerLaw law{fit["gamma"], fit["k_min"], fit["k_max"]};
  // With other values, the sums over degrees would never end.
  require_intact(law.k_min >= 1 && law.k_max >= law.k_min && law.gamma > -1e5 &&
                 std::isfinite(law.gamma));
  return law;
}

FitOptions as_options(const std::string& estimator, const Rcpp::List& options) {
  static const std::map<std::string, Estimator> estimators{
      {"far tail", Estimator::kFarTail}, {"mle", Estimator::kMle},
      {"slope", Estimator::kSlope},      {"hill", Estimator::kHill},
      {"moments", Estimator::kMoments},  {"kernel", Estimator::kKernel}};
  const FitOptions read{estimators.at(estimator), options["k_min"],
                        options["k_max"], options["copies"],
                        options["networks"]};
  require_intact(!(read.k_min < 1) && read.copies >= 1 && read.networks >= 1);
  return read;
}

std::vector<Counts> as_tables(const Rcpp::List& tables) {
  std::vector<Counts> all;
  for (const auto& table : tables) all.push_back(as_counts(table));
  return all;
}

}  // namespace

// Fits each table, with the random numbers of its entry in `streams`.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_fit(const Rcpp::List& tables, const std::string& estimator,
                   const Rcpp::List& options, double seed,
                   const std::vector<int>& streams, int threads) {
  const std::vector<Counts> counts = as_tables(tables);
  const FitOptions chosen = as_options(estimator, options);
  std::vector<Fit> fits(counts.size());
  parallel_for(fits.size(), threads, [&](std::size_t i, int /*thread*/) {
    Rng rng(seed, streams.at(i), Stage::kFit);
    fits[i] = fit_exponent(counts[i], chosen, rng);
  });
  const auto column = [&](auto field) {
    Numbers values(fits.size());
    std::transform(fits.begin(), fits.end(), values.begin(), field);
    return values;
  };
  return Rcpp::List::create(
      Named("gamma") = column([](auto& fit) { return fit.law.gamma; }),
      Named("k_min") = column([](auto& fit) { return fit.law.k_min; }),
      Named("n_tail") = column([](auto& fit) { return fit.n_tail; }),
      Named("ks") = column([](auto& fit) { return fit.ks; }),
      Named("log_likelihood") =
          column([](auto& fit) { return fit.log_likelihood; }),
      Named("has_two_degrees") =
          column([](auto& fit) { return fit.has_two_degrees; }),
      Named("index") = column([](auto& fit) { return fit.tail.index; }),
      Named("error_below") =
          column([](auto& fit) { return fit.tail.error_below; }),
      Named("error_above") =
          column([](auto& fit) { return fit.tail.error_above; }));
}

// The resamples with these numbers. They come from `law` if it is given, else
// from several tables as whole groups, else from the nodes of one table.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_resample(const Rcpp::List& tables, SEXP law, double seed,
                        const std::vector<int>& numbers, int threads) {
  const std::vector<Counts> groups = as_tables(tables);
  const Resampler draw = TYPEOF(law) != NILSXP
                             ? resample_from_law(groups.at(0), as_law(law))
                         : groups.size() > 1 ? resample_groups(groups)
                                             : resample_nodes(groups.at(0));
  std::vector<Counts> resamples(numbers.size());
  parallel_for(numbers.size(), threads, [&](std::size_t i, int /*thread*/) {
    Rng rng(seed, numbers[i], Stage::kResample);
    resamples[i] = draw(rng);
  });
  return wrap_tables(resamples);
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_power_law(const Rcpp::List& fit,
                         const std::vector<double>& degrees) {
  const PowerLaw law = as_law(fit);
  return Rcpp::List::create(
      Named("log_probability") = law.log_probability(degrees),
      Named("at_least") = law.at_least(degrees));
}

// R has no incomplete gamma function of negative shape.
// [[Rcpp::export(rng = false)]]
double cpp_log_exponential_integral(double order, double x) {
  return log_exponential_integral(order, x);
}
