#include "models/ba.h"

#include <algorithm>

#include "support/interrupt.h"

namespace tracebias {
namespace {

const bool registered = Models::add<BaModel>("ba");

// Up to here, comparing targets is quicker than marking them in memory.
constexpr std::int64_t kFewLinks = 12;

}  // namespace

// Every node starts at degree m, so its weight k + m(gamma - 3) is its
// landings plus m(gamma - 2).
BaModel::BaModel(const Settings& settings)
    : Model(settings),
      m_(static_cast<std::int64_t>(settings.number("m"))),
      urn_(settings.number("m") * (settings.number("gamma") - 2)) {}

double BaModel::expected_edges() const {
  const auto m = static_cast<double>(m_);
  return m * (nodes() - (m + 1) / 2);
}

inline Node BaModel::draw_target(const Node* landings, Node newcomer,
                                 Rng& rng) const {
  const UrnDraw draw = urn_.draw(m_ * (newcomer - m_ - 1), newcomer, rng);
  return (landings[draw.landing] & -static_cast<Node>(draw.copies)) |
         static_cast<Node>(draw.node);
}

inline void BaModel::redraw_repeats(Node* landings, Node newcomer, Rng& rng) {
  Node* targets = landings + m_ * (newcomer - m_ - 1);
  const auto is_repeat = [&](std::int64_t link) {
    if (m_ > kFewLinks)
      return std::exchange(last_picked_by_[targets[link]], newcomer) ==
             newcomer;
    return std::count(targets, targets + link, targets[link]) > 0;
  };
  for (std::int64_t link = 0; link < m_; ++link) {
    while (is_repeat(link))
      targets[link] = draw_target(landings, newcomer, rng);
  }
}

void BaModel::sample(Rng& rng, EdgeList& edges) {
  edges.reset(node_count(), expected_edges());
  Heartbeat heartbeat;
  for (std::int64_t node = 1; node <= m_; ++node) {
    for (std::int64_t older = 0; older < node; ++older) edges.add(node, older);
    heartbeat.beat(node);
  }
  const std::size_t founding_edges = edges.size();
  edges.resize(static_cast<std::size_t>(expected_edges()));
  if (m_ > kFewLinks) last_picked_by_.assign(node_count(), 0);

  Node* from = edges.from.data() + founding_edges;
  Node* landings = edges.to.data() + founding_edges;
  Node* target = landings;
  for (auto newcomer = static_cast<Node>(m_ + 1); newcomer < node_count();
       ++newcomer) {
    for (std::int64_t link = 0; link < m_; ++link) {
      *from++ = newcomer;
      *target++ = draw_target(landings, newcomer, rng);
    }
    if (m_ > 1) redraw_repeats(landings, newcomer, rng);
    heartbeat.beat(m_);
  }
}

}  // namespace tracebias
