#include "probes/screen.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "probes/start.h"
#include "support/error.h"

namespace tracebias {
namespace {

const bool registered = Probes::add<ScreenProbe>("screen");

}  // namespace

// A false edge has one end among the baits, and one anywhere.
std::optional<Response> ScreenProbe::response(
    std::optional<double> drawn) const {
  if (!settings_.has("baits")) return {};
  const double baits = drawn.value_or(settings_.number("baits"));
  const double once = sensitivity_;
  const double twice = once * (2 - once);
  Response response{{{baits, (1 - baits) * once + baits * twice,
                      false_rate_ / 2 * (1 / baits + 1)}},
                    false_rate_};
  // A directed edge is tested only from its tail.
  response.holds_with_directions = false;
  if (baits < 1)
    response.roles.push_back({1 - baits, baits * once, false_rate_ / 2});
  return response;
}

void ScreenProbe::explore(Graph& graph, Rng& rng, Observation& seen) {
  const double baits =
      std::round(settings_.number_or("baits", 0) * graph.nodes());
  choose_nodes(settings_, "from", std::max(1.0, baits), graph.nodes(), rng,
               baits_);
  is_bait_.reset(graph.nodes());
  for (const Node bait : baits_) is_bait_.add(bait);
  const std::array<double, 3> found{0, sensitivity_,
                                    sensitivity_ * (2 - sensitivity_)};
  const EdgeView edges = graph.edges();
  seen.take_all_nodes(graph.nodes());
  // A directed edge leads from bait to prey.
  seen.edges.add_where(edges, [&](std::size_t e) {
    const int tests = static_cast<int>(is_bait_.has(edges.from[e])) +
                      (static_cast<int>(is_bait_.has(edges.to[e])) &
                       static_cast<int>(!edges.directed));
    return rng.chance(found[tests]);
  });
  if (false_rate_ > 0) add_false_edges(edges, rng, seen);
  if (!seen.wants_records) return;
  Column& role = seen.records.nodes["role"];
  role.levels = {"baits", "preys"};
  refill(role.values, graph.nodes(), 2);
  for (const Node bait : baits_) role.values[bait] = 1;
}

void ScreenProbe::add_false_edges(EdgeView truth, Rng& rng, Observation& seen) {
  const double wanted = std::floor(static_cast<double>(seen.edges.size()) *
                                       false_rate_ / (1 - false_rate_) +
                                   rng.uniform());
  require_size(truth.nodes, wanted + static_cast<double>(seen.edges.size()));
  const auto is_tested = [&](std::size_t e) {
    return is_bait_.has(truth.from[e]) || is_bait_.has(truth.to[e]);
  };
  std::size_t tested = 0;
  for_each_index(truth.size, [&](std::size_t e) {
    tested += static_cast<std::size_t>(is_tested(e));
  });
  const auto baits = static_cast<double>(baits_.size());
  if (wanted + static_cast<double>(tested) >
          baits * (truth.nodes - (baits + 1) / 2) &&
      wanted > 0)
    throw tracebias_error(
        "`false_rate` asks for more false edges than there are pairs without "
        "a true one. Lower it.");
  taken_.reset(tested + static_cast<std::size_t>(wanted));
  for_each_index(truth.size, [&](std::size_t e) {
    if (is_tested(e)) taken_.add(truth.from[e], truth.to[e]);
  });
  Heartbeat heartbeat;
  for (auto left = static_cast<std::size_t>(wanted); left > 0;
       heartbeat.beat()) {
    const Node bait = baits_[rng.below(baits_.size())];
    const auto prey = static_cast<Node>(rng.below(truth.nodes));
    if (!taken_.add(bait, prey)) continue;
    seen.edges.add(bait, prey);
    --left;
  }
}

}  // namespace tracebias
