#include "probes/crawl.h"

#include <algorithm>
#include <cmath>

#include "support/error.h"

namespace tracebias {
namespace {

const bool registered = Probes::add<CrawlProbe>("crawl");

// Some networks hold a walk for a time that is cubic in their size.
double most_steps(std::size_t budget) {
  return std::max(1e8, 1e3 * static_cast<double>(budget));
}

void report_shortfall(const std::string& cause, Observation& seen) {
  const auto nodes = static_cast<double>(seen.original.size());
  seen.shortfall = "The crawl stopped short of its budget: " + cause +
                   " only " + show_number(nodes) +
                   (nodes == 1 ? " node." : " nodes.");
}

using Order = CrawlProbe::Order;

Order order_of(const Settings& settings) {
  const std::map<std::string, Order> orders{
      {"breadth", settings.has("limit") ? Order::kSnowball : Order::kBreadth},
      {"depth", Order::kDepth},
      {"walk", Order::kWalk},
      {"metropolis", Order::kMetropolis},
      {"fire", Order::kFire}};
  return orders.at(settings.word("order"));
}

}  // namespace

CrawlProbe::CrawlProbe(const Settings& settings)
    : fraction_(settings.number("fraction")),
      order_(order_of(settings)),
      reports_full_(settings.words.count("reports") > 0),
      start_(settings),
      limited_(order_ == Order::kFire,
               static_cast<std::size_t>(settings.number_or("limit", kMaxSize)),
               settings.number_or("burn", 0)) {}

void CrawlProbe::explore(Graph& graph, Rng& rng, Observation& seen) {
  const auto budget = static_cast<std::size_t>(this->budget(graph.nodes()));
  const Node root = start_.choose(graph, rng);
  if (order_ == Order::kFire || is_snowball()) {
    limited_.run(graph.adjacency(), root, budget, rng, seen);
  } else if (order_ == Order::kDepth) {
    search_.depth_first(graph.adjacency(), root, budget, rng, seen);
  } else {
    // One node past the budget tells a walk that it has a choice to make.
    // Otherwise it would see the whole component, or never end.
    search_.breadth_first(graph.adjacency(), root, budget + 1, rng, seen);
  }
  if (seen.original.size() < budget) report_shortfall("it could reach", seen);
  if (seen.original.size() > budget) {
    seen.original.pop_back();
    if (order_ == Order::kWalk || order_ == Order::kMetropolis)
      walk(graph, root, budget, rng, seen);
  }
  seen.take_edges_among(graph.edges());
  seen.knows_full_degrees = reports_full_;
}

std::optional<VisitLaw> CrawlProbe::visit_law() const {
  // A Metropolis walk stays longest where it arrives least, so which nodes it
  // meets depends on their neighbours. A fire is lit again at random nodes.
  if (!reports_full_ || order_ == Order::kMetropolis || order_ == Order::kFire)
    return {};
  // A walk or a depth-first search leaves its start behind. Breadth first sees
  // one region, which may be untypical.
  const bool stays_local = order_ == Order::kBreadth || is_snowball();
  return VisitLaw{stays_local ? 0.25 : 0.07};
}

void CrawlProbe::walk(Graph& graph, Node root, std::size_t budget, Rng& rng,
                      Observation& seen) {
  // Directed edges can lead to a dead end or a trap, so such a walk often goes
  // back to a random node that it knows, at the rate of PageRank.
  constexpr double kJumpChance = 0.15;
  const bool may_jump = graph.edges().directed;
  const Adjacency& adjacency = graph.adjacency();
  visited_.reset(adjacency.nodes());
  const bool is_metropolis = order_ == Order::kMetropolis;
  Buffer<double>* visits = is_metropolis && seen.wants_records
                               ? &seen.records.nodes["visits"].values
                               : nullptr;
  place_.resize(visits != nullptr ? adjacency.nodes() : 0);
  const auto visit = [&](Node node) {
    visited_.add(node);
    if (visits != nullptr) {
      place_[node] = static_cast<Node>(seen.original.size());
      visits->push_back(seen.original.empty() ? 1 : 0);
    }
    seen.original.push_back(node);
  };
  seen.original.clear();
  visit(root);
  Heartbeat heartbeat;
  const auto limit = static_cast<std::int64_t>(most_steps(budget));
  Node node = root;
  for (std::int64_t step = 0; seen.original.size() < budget; ++step) {
    if (step == limit) {
      report_shortfall("after " + show_number(most_steps(budget)) +
                           " steps the walk had found",
                       seen);
      return;
    }
    heartbeat.beat();
    const Neighbours neighbours = adjacency.of(node);
    if (may_jump && (neighbours.size() == 0 || rng.chance(kJumpChance))) {
      node = seen.original[rng.below(seen.original.size())];
    } else {
      const Node next = neighbours.first[rng.below(neighbours.size())];
      // Moving up in degree only now and then makes all nodes equally likely.
      if (!is_metropolis ||
          rng.uniform() * static_cast<double>(adjacency.of(next).size()) <
              static_cast<double>(neighbours.size()))
        node = next;
    }
    if (!visited_.has(node)) visit(node);
    if (visits != nullptr) ++(*visits)[place_[node]];
  }
}

}  // namespace tracebias
