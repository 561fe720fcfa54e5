#include "recovery/clustered_wiring.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tracebias {
namespace {

// Queues are circles, and places are shares of one.
std::uint32_t on_circle(double place) {
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(place * 0x1p32));
}

}  // namespace

void ClusteredWiring::place_stubs(const Buffer<Node>& degrees,
                                  StubShares shares, Rng& rng) {
  // Stubs are scattered enough that few of one node meet: on the ring over
  // twice as many nodes as it has stubs, and by degree over a tenth of all
  // stubs.
  constexpr double kRingScatter = 2;
  constexpr double kDegreeScatter = 0.1;
  const auto nodes = static_cast<double>(degrees.size());
  const double stubs = std::accumulate(degrees.begin(), degrees.end(), 0.0);
  const double sorted = std::abs(shares.assortative);
  const double not_random = sorted + (1 - sorted) * shares.local;
  for (Buffer<Stub>& queue : queues_) queue.clear();
  double before = 0;
  Heartbeat heartbeat;
  for (Node node = 0; node < nodes; ++node) {
    const Node degree = degrees[node];
    const double reach = std::min(1.0, kRingScatter * degree / nodes);
    const std::array<double, kQueues> start{
        (1 - kDegreeScatter) * (before + degree / 2.0) / stubs,
        rng.uniform() - reach / 2, 0};
    const std::array<double, kQueues> scatter{kDegreeScatter, reach, 1};
    for (Node stub = 0; stub < degree; ++stub) {
      const double lot = rng.uniform();
      const int queue =
          static_cast<int>(lot >= sorted) + static_cast<int>(lot >= not_random);
      queues_[queue].push_back(
          {on_circle(start[queue] + scatter[queue] * rng.uniform()), node});
    }
    before += degree;
    heartbeat.beat(degree);
  }
}

// Into as many buckets as there are stubs, and then by insertion.
void ClusteredWiring::sort_by_place(const Buffer<Stub>& stubs) {
  const auto bucket = [size = stubs.size()](Stub stub) {
    return std::uint64_t{stub.place} * size >> 32;
  };
  refill(next_, stubs.size(), 0);
  for_each_index(stubs.size(),
                 [&](std::size_t i) { ++next_[bucket(stubs[i])]; });
  std::partial_sum(next_.begin(), next_.end(), next_.begin());
  sorted_.resize(stubs.size());
  for_each_index(stubs.size(), [&](std::size_t i) {
    sorted_[--next_[bucket(stubs[i])]] = stubs[i];
  });
  for_each_index(stubs.size(), [&](std::size_t i) {
    for (; i > 0 && sorted_[i].place < sorted_[i - 1].place; --i)
      std::swap(sorted_[i], sorted_[i - 1]);
  });
}

void ClusteredWiring::wire(const Buffer<Node>& degrees, StubShares shares,
                           Rng& rng, EdgeList& edges) {
  place_stubs(degrees, shares, rng);
  edges.reset(static_cast<Node>(degrees.size()),
              std::accumulate(degrees.begin(), degrees.end(), 0.0) / 2);
  for (const Queue queue : {kByDegree, kOnRing, kAtRandom}) {
    sort_by_place(queues_[queue]);
    if (sorted_.size() % 2 == 1) {
      queues_[kAtRandom].push_back(
          {on_circle(rng.uniform()), sorted_.back().node});
      sorted_.pop_back();
    }
    const bool joins_opposites = queue == kByDegree && shares.assortative < 0;
    for_each_index(sorted_.size() / 2, [&](std::size_t e) {
      if (joins_opposites) {
        edges.add(sorted_[e].node, sorted_[sorted_.size() - 1 - e].node);
      } else {
        edges.add(sorted_[2 * e].node, sorted_[2 * e + 1].node);
      }
    });
  }
  wiring_.make_simple(rng, edges);
}

}  // namespace tracebias
