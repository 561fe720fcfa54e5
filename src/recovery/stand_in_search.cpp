#include "recovery/stand_in_search.h"

#include <algorithm>
#include <cmath>

#include "numeric/ridge.h"
#include "numeric/special.h"
#include "random/distributions.h"
#include "support/parallel.h"

namespace tracebias {
namespace {

// Builds and explores stand-ins. Each thread has its own.
class Explorer {
 public:
  Explorer(const Sample& user, const RecoveryJob& job)
      : user_(user),
        nodes_(static_cast<Node>(job.stand_in_nodes)),
        probe_(Probes::make(job.probe)) {
    seen_.wants_records = user.records.seen_by || !user.records.nodes.empty();
  }

  // Nothing if the probe saw too little of it.
  std::optional<StandIn> run(const Traits& traits, Rng& rng) {
    constexpr double kRowsKept = 300;
    builder_.build(traits, nodes_, rng, edges_);
    graph_.reset(edges_.view());
    if (!explore(rng)) return {};
    StandIn stand_in{traits, {}, {}, {}};
    Examples all = describe_sample(as_user_has_it());
    seen_.pick(graph_.degrees(), truth_);
    // Without edges, the user has a row for each degree, and we need one for
    // each node.
    if (!user_.edges) {
      all.seen.assign(shown_.begin(), shown_.end());
      all.weight.assign(shown_.size(), 1.0);
      all.features.values.clear();
      for (const Node k : shown_)
        all.features.values.push_back(
            static_cast<float>(std::log(std::max(1, k))));
    }
    all.truth.assign(truth_.begin(), truth_.end());
    stand_in.examples = thin_out(all, kRowsKept, rng);
    Tally reached;
    reached.add_each(truth_.size(), [&](std::size_t i) {
      return shown_[i] > 0 ? truth_[i] : 0;
    });
    stand_in.reached = reached.counts().between(1, kInfinity);
    stand_in.truth = tally(graph_.degrees());
    return stand_in;
  }

 private:
  static Counts tally(const Buffer<Node>& degrees) {
    Tally all;
    all.add_each(degrees.data(), degrees.size());
    return all.counts();
  }

  // An exploration that dies out, as the user's did not, is tried again a few
  // times.
  bool explore(Rng& rng) {
    constexpr int kMostTries = 10;
    constexpr double kFewest = 5;
    const double expected = user_.degrees.between(1, kInfinity).total() /
                            user_.nodes.value_or(kInfinity);
    const double enough =
        std::max(0.2 * expected, user_.nodes ? 0 : 0.02) * nodes_;
    double linked = 0;
    for (int tries = 0; tries < kMostTries; ++tries) {
      probe_->observe(graph_, rng, seen_);
      seen_.count_degrees(graph_.degrees(), Mode::kAll, shown_);
      linked = static_cast<double>(std::count_if(shown_.begin(), shown_.end(),
                                                 [](Node k) { return k > 0; }));
      if (linked >= std::max(kFewest, enough) && seen_.shortfall.empty()) break;
    }
    return linked >= kFewest;
  }

  // With no more records than the user has.
  Sample as_user_has_it() {
    Sample sample;
    sample.degrees = tally(shown_);
    if (user_.nodes) sample.nodes = nodes_;
    sample.is_share_fixed = user_.is_share_fixed;
    if (!user_.edges) return sample;
    sample.edges = seen_.edges.view();
    for (const auto& column : user_.records.nodes) {
      Column& own = sample.records.nodes[column.first] =
          std::move(seen_.records.nodes[column.first]);
      own.values.resize(shown_.size(), 0);
    }
    if (user_.records.seen_by)
      sample.records.seen_by = std::move(seen_.records.seen_by);
    if (!user_.roots.empty()) sample.roots = seen_.sources;
    return sample;
  }

  const Sample& user_;
  Node nodes_;
  std::unique_ptr<Probe> probe_;
  StandInBuilder builder_;
  EdgeList edges_;
  Graph graph_;
  Observation seen_;
  Buffer<Node> shown_;  // by node seen: its degree as the observer has it
  Buffer<Node> truth_;
};

class StandInSearch {
 public:
  StandInSearch(const Sample& sample, Numbers summaries, const RecoveryJob& job)
      : job_(job),
        target_(std::move(summaries)),
        seed_(job.seed()),
        rng_(seed_, 0, Stage::kStandIn) {
    // The last digits depend on the order of the nodes, and would send the
    // search elsewhere.
    for (double& value : target_) value = std::round(value * 1e3) / 1e3;
    const int threads = job.probe.calls_r() ? 1 : job.threads;
    for (int thread = 0; thread < threads; ++thread)
      explorers_.push_back(std::make_unique<Explorer>(sample, job));
  }

  std::vector<StandIn> run() {
    constexpr int kLaterRounds = 3;
    constexpr double kFirstShare = 0.4;
    constexpr std::size_t kFewestUsable = 10;
    // The shares of the stand-ins that count as close, while searching and at
    // the end.
    constexpr double kCloseAtFirst = 0.4;
    constexpr double kCloseAtLast = 0.2;
    try_out(draw_from_prior(
        static_cast<std::size_t>(kFirstShare * job_.stand_ins)));
    if (found_.size() < kFewestUsable) return {};
    measure_prior_spread();
    const auto later = static_cast<std::size_t>((1 - kFirstShare) *
                                                job_.stand_ins / kLaterRounds);
    for (int round = 0; round < kLaterRounds; ++round) {
      rank(kCloseAtFirst);
      try_out(draw_near_closest(later));
    }
    rank(kCloseAtLast);
    constexpr double kLeastWeight = 0.02;
    while (found_.back().weight < kLeastWeight) found_.pop_back();
    return std::move(found_);
  }

 private:
  std::vector<Traits> draw_from_prior(std::size_t count) {
    std::vector<Traits> all(count);
    for (Traits& traits : all)
      std::generate(traits.begin(), traits.end(),
                    [&] { return draw_normal(rng_); });
    return all;
  }

  void try_out(const std::vector<Traits>& all) {
    // In batches, so that progress shows.
    constexpr std::size_t kBatch = 16;
    for (std::size_t first = 0; first < all.size(); first += kBatch) {
      std::vector<std::optional<StandIn>> batch(
          std::min(kBatch, all.size() - first));
      parallel_for(batch.size(), static_cast<int>(explorers_.size()),
                   [&](std::size_t i, int thread) {
                     Rng rng(seed_, 1 + tried_ + i, Stage::kStandIn);
                     batch[i] = explorers_[thread]->run(all[first + i], rng);
                   });
      tried_ += batch.size();
      for (auto& stand_in : batch) {
        if (stand_in) found_.push_back(std::move(*stand_in));
      }
      job_.report(static_cast<double>(batch.size()) / job_.stand_ins);
    }
  }

  void measure_prior_spread() {
    // A summary that hardly varies must not count for everything.
    constexpr double kLeastSpread = 0.02;
    const auto count = static_cast<double>(found_.size());
    for (std::size_t j = 0; j < target_.size(); ++j) {
      double sum = 0;
      double squares = 0;
      for (const StandIn& one : found_) {
        sum += one.examples.summaries[j];
        squares += square(one.examples.summaries[j]);
      }
      spread_.push_back(
          std::sqrt(std::max(0.0, squares / count - square(sum / count)) +
                    square(kLeastSpread)));
    }
  }

  Numbers gaps(const StandIn& stand_in) const {
    Numbers gaps = stand_in.examples.summaries;
    for (std::size_t j = 0; j < gaps.size(); ++j)
      gaps[j] = (gaps[j] - target_[j]) / spread_[j];
    return gaps;
  }

  // Sorts by distance. Weights fall as a normal curve, to 1 / e at this share
  // of the list.
  void rank(double share) {
    for (StandIn& one : found_) {
      const Numbers own = gaps(one);
      one.distance = std::sqrt(dot(own, own) / static_cast<double>(own.size()));
    }
    std::stable_sort(found_.begin(), found_.end(),
                     [](const StandIn& a, const StandIn& b) {
                       return a.distance < b.distance;
                     });
    const double scale =
        1e-6 + found_[static_cast<std::size_t>(
                          share * static_cast<double>(found_.size()))]
                   .distance;
    for (StandIn& one : found_)
      one.weight = std::exp(-square(one.distance / scale));
  }

  std::vector<Traits> draw_near_closest(std::size_t count) {
    // No stand-in is quite like a real network, so a gap of this size is taken
    // as noise.
    constexpr double kMisfit = 0.3;
    // Fresh variation, which keeps the traits as spread out as the prior where
    // the summaries say nothing.
    constexpr double kJitter = 0.35;
    constexpr double kFurthestTrait = 3;
    Matrix all_gaps{target_.size(), {}};
    Matrix all_traits{kTraitCount, {}};
    Numbers weights;
    for (const StandIn& one : found_) {
      const Numbers own = gaps(one);
      all_gaps.values.insert(all_gaps.values.end(), own.begin(), own.end());
      all_traits.values.insert(all_traits.values.end(), one.traits.begin(),
                               one.traits.end());
      weights.push_back(one.weight);
    }
    const auto fits =
        ridge_regression(all_gaps, all_traits, weights,
                         Numbers(target_.size(), square(kMisfit)));
    std::vector<Traits> drawn = draw_from_prior(count);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t parent = i / 2 % found_.size();
      for (std::size_t j = 0; j < kTraitCount; ++j) {
        const double moved = found_[parent].traits[j] -
                             fits[j].at(all_gaps.row(parent)) +
                             fits[j].intercept;
        drawn[i][j] = std::clamp(
            std::sqrt(1 - square(kJitter)) * moved + kJitter * drawn[i][j],
            -kFurthestTrait, kFurthestTrait);
      }
    }
    return drawn;
  }

  const RecoveryJob& job_;
  Numbers target_;
  Numbers spread_;  // of each summary under the prior
  double seed_;
  Rng rng_;
  std::vector<std::unique_ptr<Explorer>> explorers_;
  std::size_t tried_ = 0;
  std::vector<StandIn> found_;
};

}  // namespace

std::vector<StandIn> find_stand_ins(const Sample& sample,
                                    const Numbers& summaries,
                                    const RecoveryJob& job) {
  return StandInSearch(sample, summaries, job).run();
}

}  // namespace tracebias
