#include "graph/wiring.h"

#include <algorithm>
#include <numeric>

namespace tracebias {
namespace {

// Switches that are tried, for each edge of a network that must be shuffled
// whole, or else for each edge repaired. With
// these, small sequences pass the tests of uniformity.
constexpr std::size_t kSwitchesPerEdge = 10;
constexpr std::size_t kSwitchesPerRepair = 20;
constexpr std::size_t kFewestSwitches = 100;

struct Ends {
  Node& near;
  Node& far;
};

Ends random_ends(std::size_t among, Rng& rng, EdgeList& edges) {
  const std::size_t stub = rng.below(2 * among);
  Node& from = edges.from[stub / 2];
  Node& to = edges.to[stub / 2];
  return stub % 2 == 0 ? Ends{from, to} : Ends{to, from};
}

}  // namespace

void Wiring::match_stubs(const Buffer<Node>& degrees, Rng& rng,
                         EdgeList& edges) {
  const double count = std::accumulate(degrees.begin(), degrees.end(), 0.0);
  edges.reset(static_cast<Node>(degrees.size()), count / 2);
  stubs_.resize(static_cast<std::size_t>(count));
  Node* next = stubs_.data();
  for_each_index(degrees.size(), [&](std::size_t node) {
    next = std::fill_n(next, degrees[node], static_cast<Node>(node));
  });
  // The last stub takes any other; the one before fills the gap.
  std::size_t left = stubs_.size();
  for_each_index(left / 2, [&](std::size_t /*edge*/) {
    Node& partner = stubs_[rng.below(left - 1)];
    edges.add(stubs_[left - 1], partner);
    partner = stubs_[left - 2];
    left -= 2;
  });
}

// Moves loops and repeats to the end, and returns the number of other edges.
std::size_t Wiring::set_clashes_aside(EdgeList& edges) {
  present_.reset(edges.size());
  std::size_t sound = 0;
  for_each_index(edges.size(), [&](std::size_t e) {
    if (!present_.add(edges.from[e], edges.to[e])) return;
    std::swap(edges.from[sound], edges.from[e]);
    std::swap(edges.to[sound++], edges.to[e]);
  });
  return sound;
}

// A clashing edge trades one end with a sound edge until it is sound itself.
// Returns the number of sound edges, which is all unless that stalls.
std::size_t Wiring::repair(std::size_t sound, Rng& rng, EdgeList& edges) {
  std::size_t attempts = kSwitchesPerEdge * edges.size();
  Heartbeat heartbeat;
  for (; sound < edges.size(); ++sound) {
    Node& a = edges.from[sound];
    Node& b = edges.to[sound];
    while (!present_.add(a, b)) {
      if (sound == 0 || --attempts == 0) return sound;
      heartbeat.beat();
      std::swap(a, b);
      const auto [near, far] = random_ends(sound, rng, edges);
      if (!present_.add(a, near)) continue;
      present_.remove(near, far);
      std::swap(a, far);
    }
  }
  return sound;
}

// The node that needs most links to those that need most after it. Taking the
// last of equals keeps the list sorted.
void Wiring::link_greedily(const Buffer<Node>& degrees, Rng& rng,
                           EdgeList& edges) {
  struct Need {
    Node stubs;
    Node node;
  };
  Buffer<Need> needs(degrees.size());
  for_each_index(needs.size(), [&](std::size_t i) {
    needs[i] = {degrees[i], static_cast<Node>(i)};
    std::swap(needs[i], needs[rng.below(i + 1)]);
  });
  const auto needs_more = [](Need a, Need b) { return a.stubs > b.stubs; };
  std::stable_sort(needs.begin(), needs.end(), needs_more);

  const std::size_t wanted = edges.size();
  edges.resize(0);
  Heartbeat heartbeat;
  for (auto hub = needs.begin(); hub != needs.end(); ++hub) {
    const auto others = hub + 1;
    const auto end =
        std::lower_bound(others, needs.end(), Need{0, 0}, needs_more);
    const auto links = std::min<std::ptrdiff_t>(hub->stubs, end - others);
    if (links == 0) break;
    const auto [first_equal, past_equal] =
        std::equal_range(others, end, others[links - 1], needs_more);
    const auto link = [&](Need& other) {
      edges.add(hub->node, other.node);
      --other.stubs;
    };
    std::for_each(others, first_equal, link);
    std::for_each(past_equal - (links - (first_equal - others)), past_equal,
                  link);
    heartbeat.beat(links);
  }
  edges.erased.impossible = static_cast<double>(wanted - edges.size());
}

// A switch that is refused counts too, or networks that allow many would be
// favoured.
void Wiring::shuffle(std::size_t attempts, Rng& rng, EdgeList& edges) {
  if (edges.size() < 2) return;
  // A table that is nearly full slows down as edges come and go.
  if (attempts > edges.size()) present_.reserve(2 * edges.size());
  for_each_index(std::max(attempts, kFewestSwitches), [&](std::size_t) {
    const auto [a, b] = random_ends(edges.size(), rng, edges);
    const auto [c, d] = random_ends(edges.size(), rng, edges);
    if (a == d || c == b || present_.has(a, d) || present_.has(c, b)) return;
    present_.remove(a, b);
    present_.remove(c, d);
    std::swap(b, d);
    present_.add(a, b);
    present_.add(c, d);
  });
}

void Wiring::wire(const Buffer<Node>& degrees, Rng& rng, EdgeList& edges) {
  match_stubs(degrees, rng, edges);
  const std::size_t sound = set_clashes_aside(edges);
  if (sound == edges.size()) return;
  std::size_t attempts = kSwitchesPerEdge * edges.size();
  if (repair(sound, rng, edges) == edges.size()) {
    attempts = std::min(attempts, kSwitchesPerRepair * (edges.size() - sound));
  } else {
    link_greedily(degrees, rng, edges);
    set_clashes_aside(edges);
  }
  shuffle(attempts, rng, edges);
}

}  // namespace tracebias
