#include "pairs/growth_sampler.h"

#include <algorithm>
#include <cmath>

#include "support/error.h"

namespace tracebias {
namespace {

// Few replicates reach more than this many times the mean.
constexpr double kRoom = 3;

// Skipping forgets that a newcomer cannot pick one unreached node twice. That
// changes its chances by about m - 1 times the sum of squared shares of weight.
// So nodes are grown in full until that error, summed over later births, is 1%.
double founders_needed(Growth growth) {
  const double decay = growth.crowding_decay();
  return std::ceil(
      std::max(1e4, std::pow((growth.m - 1) / (0.01 * decay), 1 / decay)));
}

Experiment founding_experiment(Experiment experiment, Growth growth) {
  experiment.model.numbers["n"] = {founders_needed(growth)};
  return experiment;
}

}  // namespace

std::unique_ptr<Sampler> skip_births(const BaModel& model, double p,
                                     const Experiment& experiment) {
  const Growth growth = model.growth(p);
  if (model.nodes() <= founders_needed(growth)) return nullptr;
  return std::make_unique<GrowthSampler>(growth, model.nodes(), experiment);
}

GrowthSampler::GrowthSampler(Growth growth, double nodes,
                             const Experiment& experiment)
    : n_(static_cast<std::int64_t>(nodes)),
      m_(static_cast<std::int64_t>(growth.m)),
      p_(growth.p),
      urn_(growth.appeal()),
      founding_(founding_experiment(experiment, growth)),
      founders_(founding_),
      expected_(growth_reach(growth, nodes)) {}

double GrowthSampler::bytes() const {
  const GrowthReach reach = expected_;
  const double bytes =
      founders_.bytes() +
      kRoom * (5 * reach.landings + sizeof(NodeDegrees) * reach.nodes);
  require_memory(bytes, "This exploration, which reaches about " +
                            show_number(std::round(reach.nodes)) + " nodes,");
  require_size(reach.nodes, reach.landings);
  return bytes;
}

void GrowthSampler::take_founders(std::uint64_t replicate) {
  Record unused;
  founders_.run(replicate, unused);
  const Buffer<Node>& original = founders_.seen().original;
  reached_ = static_cast<std::int64_t>(original.size());
  // Room that is never touched costs nothing, and moving a full buffer is slow.
  const auto room = static_cast<std::size_t>(kRoom * expected_.landings);
  landings_.clear();
  landings_.reserve(room);
  is_tree_edge_.reserve(room);
  for_each_index(original.size(), [&](std::size_t i) {
    landings_.insert(landings_.end(),
                     founders_.true_degrees()[original[i]] - m_,
                     static_cast<Node>(i));
  });
  is_tree_edge_.assign(landings_.size(), 0);
}

Node GrowthSampler::target_of(Node landing) const {
  while (landing < 0) landing = landings_[~landing];
  return landing;
}

// The rest of a birth whose first landing was just added. Each link lands with
// probability `share`. Returns whether any link of the birth is followed.
bool GrowthSampler::land_other_links(std::int64_t links, double share,
                                     Rng& rng) {
  const auto first = static_cast<std::int64_t>(landings_.size()) - 1;
  std::size_t tree_edge = first;
  std::size_t followed = is_tree_edge_[first];
  for (; links > 0; --links) {
    while (rng.chance(share)) {
      const Node target = target_of(urn_.draw(first, reached_, rng));
      landings_[first] = target_of(landings_[first]);
      if (std::count(landings_.begin() + first, landings_.end(), target) > 0)
        continue;
      landings_.push_back(target);
      is_tree_edge_.push_back(0);
      if (rng.chance(p_) && rng.below(++followed) == 0) {
        is_tree_edge_[tree_edge] = 0;
        tree_edge = landings_.size() - 1;
        is_tree_edge_[tree_edge] = 1;
      }
      break;
    }
  }
  return followed > 0;
}

// Links are numbered m * newcomer + link. They are picked at a rate `bound`
// that holds until the reached weight passes `ceiling`, and then thinned.
void GrowthSampler::grow(Rng& rng) {
  const auto total_weight = [&](std::int64_t nodes) {
    return urn_.weight(m_ * (nodes - m_ - 1), nodes);
  };
  const auto reached_weight = [&] {
    return urn_.weight(static_cast<std::int64_t>(landings_.size()), reached_);
  };
  std::int64_t link =
      m_ * static_cast<std::int64_t>(founding_.model.number("n"));
  Heartbeat heartbeat;
  while (true) {
    // Between two checks the landings grow by about 1%.
    require_size(0, 1.02 * static_cast<double>(landings_.size() + reached_));
    const double ceiling = 1.01 * reached_weight();
    const double bound = std::min(1.0, ceiling / total_weight(link / m_));
    const Gaps gaps(bound);
    while (reached_weight() <= ceiling) {
      const double weight = reached_weight();
      heartbeat.beat();
      link += gaps.next(rng);
      const std::int64_t newcomer = m_ == 1 ? link : link / m_;
      if (newcomer >= n_) return;
      ++link;
      if (rng.uniform() * bound * total_weight(newcomer) >= weight) break;
      landings_.push_back(urn_.draw(static_cast<std::int64_t>(landings_.size()),
                                    reached_, rng));
      bool followed = rng.chance(p_);
      is_tree_edge_.push_back(static_cast<std::uint8_t>(followed));
      const std::int64_t links_left = m_ * (newcomer + 1) - link;
      if (links_left > 0)
        followed =
            land_other_links(links_left, weight / total_weight(newcomer), rng);
      link += links_left;
      reached_ += static_cast<std::int64_t>(followed);
    }
  }
}

void GrowthSampler::count_degrees(Record& record) {
  constexpr std::size_t kAhead = 32;
  const std::size_t size = landings_.size();
  Node* landings = landings_.data();
  Urn::resolve(landings, size);

  // Every node but the first has an edge to its parent.
  refill(degrees_, reached_, NodeDegrees{static_cast<Node>(m_), 1});
  degrees_[0].observed = 0;
  for (const Node parent : founders_.seen().edges.from)
    ++degrees_[parent].observed;
  for_each_index(size, [&](std::size_t i) {
    if (i + kAhead < size) prefetch(&degrees_[landings[i + kAhead]]);
    ++degrees_[landings[i]].truth;
    degrees_[landings[i]].observed += is_tree_edge_[i];
  });
  record.observed.add_each(degrees_.size(),
                           [&](std::size_t i) { return degrees_[i].observed; });
  record.reached.add_each(degrees_.size(),
                          [&](std::size_t i) { return degrees_[i].truth; });
}

void GrowthSampler::run(std::uint64_t replicate, Record& record) {
  take_founders(replicate);
  Rng rng(founding_.seed, replicate, Stage::kSkipping);
  grow(rng);
  count_degrees(record);
}

}  // namespace tracebias
