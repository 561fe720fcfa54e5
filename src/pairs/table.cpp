#include "pairs/table.h"

#include "pairs/growth_sampler.h"
#include "pairs/picking_sampler.h"
#include "probes/crawl.h"
#include "probes/growth.h"
#include "probes/picking.h"
#include "probes/traceroute.h"
#include "theory/formulas.h"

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

// A row for any probe that sees the tree of one search.
template <class M>
Pair tree_row(void (*formulas)(const M&, const TreeSearch&, Theory&)) {
  return row<M, Probe>([=](const M& model, const Probe& probe, Theory& theory) {
    if (const auto search = probe.tree_search())
      formulas(model, *search, theory);
  });
}

void any_crawl(const Model& model, const CrawlProbe& probe, Theory& theory) {
  theory.reason = "no formula is known for a crawl of this model";
  if (model.is_connected() && !probe.is_snowball())
    theory.reach = [&] { return probe.budget(model.nodes()); };
}

void any_traceroute(const Model& model, const TracerouteProbe& probe,
                    Theory& theory) {
  theory.reason =
      "no formula is known for these sources and targets on this model";
  if (model.is_connected() && probe.targets_all())
    theory.reach = [&] { return model.nodes(); };
}

void sees_all_nodes(const Model& model, const Probe& /*probe*/,
                    Theory& theory) {
  theory.reach = [&model] { return model.nodes(); };
}

// Every row that applies is used, so the more special come later.
const std::vector<Pair>& pairs() {
  static const std::vector<Pair> table{
      row<Model, CrawlProbe>(any_crawl),
      row<Model, TracerouteProbe>(any_traceroute),
      tree_row(any_tree),
      row<Model, ThresholdProbe>(sees_all_nodes),
      row<Model, HiddenProbe>(sees_all_nodes),
      row<BaModel, GrowthProbe>(
          [](auto& model, auto& probe, Theory& theory) {
            ba_growth(model, probe.p(), theory);
          },
          [](auto& model, auto& probe, const Experiment& experiment) {
            return skip_births(model, probe.p(), experiment);
          }),
      row<BaModel, TracerouteProbe>(
          [](auto& model, auto& probe, Theory& theory) {
            if (model.is_tree() && probe.targets_all()) theory.see_all(model);
          }),
      tree_row(ba_tree),
      tree_row(configuration_tree_theory),
      row<ErModel, EdgesProbe>(
          [](auto& model, auto& probe, Theory& theory) {
            er_edges(model, probe.p(), theory);
          },
          [](auto& model, auto& probe, const Experiment& experiment) {
            return draw_sparser_graph(model, probe.p(), experiment);
          }),
      row<ErModel, HiddenProbe>(
          [](auto& model, auto& probe, Theory& theory) {
            er_hidden(model, probe.settings(), theory);
          },
          [](auto& model, auto& probe, const Experiment& experiment) {
            return draw_hidden_model(model, probe.settings(), experiment);
          }),
      row<ErModel, ThresholdProbe>(
          [](auto& model, auto& probe, Theory& theory) {
            er_threshold(model, probe.threshold(), theory);
          },
          [](auto& model, auto& probe, const Experiment& experiment) {
            return draw_passing_pairs(model, probe.threshold(), experiment);
          }),
      tree_row(er_tree_theory),
      row<ThresholdModel, EdgesProbe>(
          [](auto& model, auto& probe, Theory& theory) {
            threshold_edges(model, probe.p(), theory);
          }),
      tree_row(threshold_tree_theory),
      tree_row(zipf_tree_theory),
  };
  return table;
}

}  // namespace

Theory find_theory(const Model& model, const Probe* probe) {
  static const EdgesProbe all_edges(1);
  if (probe == nullptr) probe = &all_edges;
  Theory theory;
  const auto response = probe->response({});
  if (response && (response->holds_with_directions || !model.is_directed()))
    theory.see_through(model, *response);
  if (model.is_directed()) {
    theory.reason = "no formula is known for this probe on a directed network";
    return theory;
  }
  for (const Pair& pair : pairs()) pair.formulas(model, *probe, theory);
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
