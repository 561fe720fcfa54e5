#include "ensemble/pairs.h"

#include "ensemble/growth_sampler.h"
#include "ensemble/picking_sampler.h"
#include "predict/formulas.h"

namespace tracebias {
namespace {

struct Pair {
  std::function<void(const Model&, const Probe&, Theory&)> formulas;
  // Null where it does not apply.
  std::function<std::unique_ptr<Sampler>(const Model&, const Probe&,
                                         const Experiment&)>
      fast_path;
};

template <class M, class P>
std::unique_ptr<Sampler> no_fast_path(const M& /*model*/, const P& /*probe*/,
                                      const Experiment& /*experiment*/) {
  return nullptr;
}

// A row applies to a model of class M under a probe of class P.
template <class M, class P, class Formulas,
          class FastPath = decltype(&no_fast_path<M, P>)>
Pair row(Formulas formulas, FastPath fast_path = no_fast_path<M, P>) {
  const auto typed = [](auto function) {
    return [=](const Model& model, const Probe& probe, auto& last) {
      const auto* m = dynamic_cast<const M*>(&model);
      const auto* p = dynamic_cast<const P*>(&probe);
      using Result = decltype(function(*m, *p, last));
      return m && p ? function(*m, *p, last) : Result();
    };
  };
  return {typed(formulas), typed(fast_path)};
}

// Every row that applies is used, so the more special come later.
const std::vector<Pair>& pairs() {
  static const std::vector<Pair> table{
      row<Model, CrawlProbe>(any_crawl),
      row<Model, TracerouteProbe>(any_traceroute),
      row<Model, Probe>(any_tree),
      row<Model, ThresholdProbe>(sees_all_nodes),
      row<Model, HiddenProbe>(sees_all_nodes),
      row<BaModel, GrowthProbe>(ba_growth, skip_births),
      row<BaModel, TracerouteProbe>(ba_traceroute),
      row<BaModel, Probe>(ba_tree),
      row<ConfigurationModel, Probe>(configuration_tree_theory),
      row<ErModel, EdgesProbe>(er_edges, draw_sparser_graph),
      row<ErModel, HiddenProbe>(er_hidden, draw_hidden_model),
      row<ErModel, ThresholdProbe>(er_threshold, draw_passing_pairs),
      row<ErModel, Probe>(er_tree_theory),
      row<ThresholdModel, EdgesProbe>(threshold_edges),
      row<ThresholdModel, Probe>(threshold_tree_theory),
      row<ZipfModel, Probe>(zipf_tree_theory),
  };
  return table;
}

}  // namespace

Theory find_theory(const Model& model, const Probe& probe) {
  Theory theory;
  const auto response = probe.response({});
  if (response && (response->holds_with_directions || !model.is_directed()))
    theory.apply(model, *response);
  if (model.is_directed()) {
    theory.gap = "no formula is known for this probe on a directed network";
    return theory;
  }
  for (const Pair& pair : pairs()) pair.formulas(model, probe, theory);
  return theory;
}

std::unique_ptr<Sampler> make_sampler(const Experiment& experiment) {
  if (experiment.allow_fast_paths && experiment.model.exists() &&
      experiment.probe.exists()) {
    const auto model = Models::make(experiment.model);
    const auto probe = Probes::make(experiment.probe);
    for (const Pair& pair : pairs()) {
      if (auto sampler = pair.fast_path(*model, *probe, experiment))
        return sampler;
    }
  }
  return std::make_unique<PlainSampler>(experiment);
}

}  // namespace tracebias
