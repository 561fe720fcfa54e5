#include "probes/chain.h"

namespace tracebias {
namespace {

const bool registered =
    Probes::add<ChainProbe>("chain") && Probes::add<CustomProbe>("custom");

}  // namespace

ChainProbe::ChainProbe(const Settings& settings) {
  steps_.reserve(settings.steps.size());
  for (const Settings& step : settings.steps)
    steps_.push_back(Probes::make(step));
}

void ChainProbe::explore(Graph& graph, Rng& rng, Observation& seen) {
  Observation before;
  steps_[0]->observe(graph, rng, before, threads());
  for (std::size_t step = 1; step < steps_.size() && !before.original.empty();
       ++step) {
    Graph part;
    part.reset(before.edges.view());
    Observation after;
    steps_[step]->observe(part, rng, after, threads());
    for (Node& node : after.original) node = before.original[node];
    after.cut_short = after.cut_short || before.cut_short;
    before = std::move(after);
  }
  seen.original.swap(before.original);
  std::swap(seen.edges, before.edges);
  seen.cut_short = before.cut_short;
}

// Thinning twice is thinning once, by the product.
std::optional<Response> ChainProbe::response(
    std::optional<double> drawn) const {
  Response joint{{{1, 1}}};
  Role& all = joint.roles[0];
  for (const auto& step : steps_) {
    const auto own = step->response({});
    if (!own || own->roles.size() > 1 || own->false_share > 0) return {};
    joint.holds_with_directions &= own->holds_with_directions;
    all.share *= own->roles[0].share;
    all.kept *= own->roles[0].kept;
  }
  if (drawn && all.share < 1) all = {*drawn, all.kept * *drawn / all.share};
  return joint;
}

}  // namespace tracebias
