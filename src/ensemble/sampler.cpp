#include "ensemble/sampler.h"

#include "ensemble/growth_sampler.h"
#include "ensemble/picking_sampler.h"
#include "ensemble/plain_sampler.h"

namespace tracebias {

std::unique_ptr<Sampler> make_sampler(const Experiment& experiment) {
  const Settings& model = experiment.model;
  const Settings& probe = experiment.probe;
  if (experiment.allow_fast_paths) {
    const bool uniform = model.kind == "er" || model.kind == "complete";
    if (uniform && probe.kind == "threshold")
      return std::make_unique<ThresholdSampler>(experiment);
    if (uniform && probe.kind == "edges") {
      Settings thinned = model;
      thinned.numbers["p"] = {model.number_or("p", 1) * probe.number("p")};
      return std::make_unique<SubstituteSampler>(thinned, experiment.seed);
    }
    if (model.kind == "complete" && probe.kind == "hidden") {
      Settings hidden = probe;
      hidden.numbers["n"] = {model.number("n")};
      return std::make_unique<SubstituteSampler>(hidden, experiment.seed);
    }
    if (probe.kind == "growth" && model.kind == "ba" &&
        model.number("n") > founders_needed(model)) {
      return std::make_unique<GrowthSampler>(experiment);
    }
  }
  return std::make_unique<PlainSampler>(experiment);
}

}  // namespace tracebias
