#include "probes/traceroute.h"

#include <algorithm>
#include <cmath>

#include "probes/start.h"
#include "support/parallel.h"

namespace tracebias {
namespace {

const bool registered = Probes::add<TracerouteProbe>("traceroute");

// A shared search pays only if several sources skip most of the nodes.
constexpr int kFewestToShare = 4;
constexpr std::size_t kNodesPerTargetToShare = 10;
// With more, the record of who saw what would dwarf the network.
constexpr std::size_t kMostSourcesRecorded = 1024;

}  // namespace

std::optional<TreeSearch> TracerouteProbe::tree_search() const {
  if (!targets_all() || settings_.number_or("sources", 0) != 1) return {};
  return TreeSearch{1, StartAt::kRandom, true};
}

Node TracerouteProbe::see(Node node, Observation& seen) {
  if (position_[node] < 0) {
    position_[node] = seen.edges.nodes++;
    seen.original.push_back(node);
  }
  return position_[node];
}

// Moves the edges found, which have the whole network's numbers, into `seen`.
void TracerouteProbe::add_found(const Graph& graph, Observation& seen) {
  constexpr std::size_t kAhead = 16;
  for_each_index(found_.size(), [&](std::size_t i) {
    if (i + kAhead < found_.size()) {
      prefetch(&position_[found_[i + kAhead].from]);
      prefetch(&position_[found_[i + kAhead].to]);
    }
    Found& edge = found_[i];
    edge.from = see(edge.from, seen);
    edge.to = see(edge.to, seen);
  });
  if (sightings_) sightings_->expect(found_.size());
  // In a loop of their own, the cache misses of the hash table overlap.
  for_each_index(found_.size(), [&](std::size_t i) {
    const Found& edge = found_[i];
    if (sightings_) {
      sightings_->add(edge.from, edge.to, edge.block, edge.mask);
    } else {
      seen.edges.add(edge.from, edge.to);
    }
  });
  found_.clear();
  // Keeps memory in step with the network, however many sources there are.
  if (seen.edges.size() > 2 * graph.edges().size) seen.edges.simplify();
}

// Adds the branches of one source's tree that lead to a target.
void TracerouteProbe::search_from(int source, Graph& graph, Rng& rng,
                                  Observation& seen) {
  search_.breadth_first(graph.adjacency(), sources_[source], graph.nodes(), rng,
                        tree_);
  const SourceMask mask = SourceMask{1} << source % kBlockSize;
  see(sources_[source], seen);
  on_path_.reset(tree_.edges.nodes);
  on_path_.add(0);
  for_each_index(tree_.original.size(), [&](std::size_t target) {
    if (!is_target_.has(tree_.original[target])) return;
    for (auto child = static_cast<Node>(target); !on_path_.has(child);) {
      on_path_.add(child);
      const Node parent = tree_.edges.from[child - 1];
      found_.push_back({tree_.original[parent], tree_.original[child],
                        source / kBlockSize, mask});
      child = parent;
    }
  });
  add_found(graph, seen);
  check_interrupt();
}

// Adds the routes of a block of sources, unless sharing a search would not pay.
bool TracerouteProbe::share_search(int first, int count, Graph& graph, Rng& rng,
                                   Observation& seen) {
  if (count < kFewestToShare || graph.edges().directed ||
      kNodesPerTargetToShare * targets_.size() > position_.size() ||
      !shared_.run(graph.adjacency(), &sources_[first], count, targets_,
                   threads()))
    return false;
  const double seed = std::floor(rng.uniform() * 0x1p53);
  const int team = shared_.is_large() ? std::min(threads(), count) : 1;
  std::vector<Routes> routes(team);
  std::vector<Buffer<Routes::Step>> steps(count);
  parallel_for(count, team, [&](std::size_t bit, int thread) {
    Rng own(seed, bit, Stage::kProbe);
    steps[bit] = routes[thread].choose(shared_, static_cast<int>(bit), own);
  });
  // Routes overlap, so each link is added once, for all that took it.
  const auto& levels = shared_.levels();
  std::vector<Buffer<SourceMask>> taken(levels.size());
  for (std::size_t depth = 1; depth < levels.size(); ++depth)
    refill(taken[depth], levels[depth].links.size(), 0);
  for (int bit = 0; bit < count; ++bit) {
    for (const Routes::Step step : steps[bit])
      taken[step.level][step.link] |= SourceMask{1} << bit;
  }
  for (std::size_t depth = 1; depth < levels.size(); ++depth) {
    const SharedSearch::Level& level = levels[depth];
    for_each_index(level.stops.size(), [&](std::size_t stop) {
      for (auto link = level.stops[stop].first_link;
           link < level.end_of_links(stop); ++link) {
        if (taken[depth][link] == 0) continue;
        found_.push_back(
            {levels[depth - 1].stops[level.links[link].parent].node,
             level.stops[stop].node, first / kBlockSize, taken[depth][link]});
      }
    });
  }
  add_found(graph, seen);
  return true;
}

void TracerouteProbe::explore(Graph& graph, Rng& rng, Observation& seen) {
  const Node nodes = graph.nodes();
  choose_nodes(settings_, "from", settings_.number_or("sources", nodes), nodes,
               rng, sources_);
  choose_nodes(settings_, "to", settings_.number_or("targets", nodes), nodes,
               rng, targets_);
  is_target_.reset(graph.nodes());
  for (const Node target : targets_) is_target_.add(target);
  refill(position_, graph.nodes(), -1);
  seen.take_all_nodes(0);
  sightings_.reset();
  if (seen.wants_records && sources_.size() > 1 &&
      sources_.size() <= kMostSourcesRecorded)
    sightings_.emplace(seen.edges.directed);
  const auto sources = static_cast<int>(sources_.size());
  for (int first = 0, count = 0; first < sources; first += count) {
    count = std::min(kBlockSize, sources - first);
    if (share_search(first, count, graph, rng, seen)) continue;
    for (int source = first; source < first + count; ++source)
      search_from(source, graph, rng, seen);
  }
  seen.sources.clear();
  for (const Node source : sources_) seen.sources.push_back(see(source, seen));
  if (sightings_) {
    for (int source = 0; source < sources; ++source)
      sightings_->add(seen.sources[source], seen.sources[source], source);
    seen.records.seen_by = sightings_->finish(sources, seen.edges);
  } else if (sources > 1) {
    seen.edges.simplify();
  }
  seen.edges.erased = {};
}

}  // namespace tracebias
