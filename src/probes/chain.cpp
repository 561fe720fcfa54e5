#include "probes/chain.h"

namespace tracebias {
namespace {

const bool registered = Probes::add<ChainProbe>("chain");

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
    if (after.shortfall.empty()) after.shortfall = before.shortfall;
    before = std::move(after);
  }
  seen.original.swap(before.original);
  std::swap(seen.edges, before.edges);
  seen.shortfall = before.shortfall;
}

// Thinning twice is thinning once, by the product. One step may have several
// roles, and its false edges are thinned with the true ones.
std::optional<Response> ChainProbe::response(
    std::optional<double> drawn) const {
  Response joint{{Role{}}};
  for (const auto& step : steps_) {
    auto own = step->response({});
    if (!own) return {};
    if (!own->is_thinning()) std::swap(*own, joint);
    if (!own->is_thinning()) return {};
    joint.holds_with_directions &= own->holds_with_directions;
    const Role thinning = own->roles[0];
    for (Role& role : joint.roles) {
      role.share *= thinning.share;
      role.kept *= thinning.kept;
      role.false_ends /= thinning.share;
    }
  }
  Role& first = joint.roles[0];
  if (drawn && joint.is_thinning() && first.share < 1)
    first = {*drawn, first.kept * *drawn / first.share};
  return joint;
}

}  // namespace tracebias
