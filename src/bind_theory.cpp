#include "bind.h"
#include "pairs/table.h"

using namespace tracebias;

// Returns numbers, or else the reason why there is no theory.
// [[Rcpp::export(rng = false)]]
SEXP cpp_predict(const std::string& quantity, SEXP model_object,
                 SEXP probe_object, const std::vector<double>& degrees) {
  const Settings model_settings = as_settings(model_object);
  const Settings probe_settings = as_settings(probe_object);
  const auto model = Models::make(model_settings);
  const auto probe =
      probe_settings.exists() ? Probes::make(probe_settings) : nullptr;
  const Theory theory = find_theory(*model, probe.get());
  const auto answer = [](const auto& formula, const std::string& reason,
                         const auto&... arguments) {
    return formula ? Rcpp::wrap(formula(arguments...)) : Rcpp::wrap(reason);
  };
  try {
    if (quantity == "exponent") return answer(theory.exponent, theory.reason);
    if (quantity == "reach") return answer(theory.reach, theory.reason);
    if (quantity == "likelihood" && !theory.degrees_cover_tail)
      throw NoTheory("the formula leaves out the tail");
    if (quantity == "degrees" || quantity == "likelihood")
      return answer(theory.degrees, theory.reason, degrees);
    return answer(theory.max_degree,
                  "the maximum degree is known only for ER, complete and "
                  "threshold graphs, whole or with edges picked",
                  degrees);
  } catch (const NoTheory& reason) {
    return Rcpp::wrap(std::string(reason.what()));
  }
}
