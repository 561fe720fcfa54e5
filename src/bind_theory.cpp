#include "bind.h"
#include "theory/predict.h"

using namespace tracebias;

// Returns numbers, or else the reason why there is no theory.
// [[Rcpp::export(rng = false)]]
SEXP cpp_predict(const std::string& what, SEXP model_object, SEXP probe_object,
                 const std::vector<double>& degrees) {
  const Settings model = as_settings(model_object);
  const Settings probe = as_settings(probe_object);
  try {
    if (what == "exponent") return Rcpp::wrap(predict_exponent(model, probe));
    if (what == "reach") return Rcpp::wrap(predict_reach(model, probe));
    if (what == "degrees")
      return Rcpp::wrap(predict_degrees(model, probe, degrees));
    return Rcpp::wrap(predict_max_degree(model, probe, degrees));
  } catch (const NoTheory& gap) {
    return Rcpp::wrap(std::string(gap.what()));
  }
}
