// Recovery where the probe's response depends on the network. A guess is made
// into a network and explored, the response is tallied and inverted, and that
// gives the next guess. Two such chains begin far apart: where the sample
// cannot tell, they stay apart, and the band spans them.

#include <algorithm>
#include <array>
#include <cmath>

#include "infer/recovery.h"
#include "infer/surrogate.h"
#include "support/parallel.h"

namespace tracebias {
namespace {

// The constants here were chosen on the tuning half of bench/recovery.R. More
// rounds changed no score.
constexpr double kBodyWeight = 10;
constexpr int kRounds = 12;
constexpr int kAveragedRounds = 4;
constexpr int kExplorationsPerNetwork = 4;

class Chain {
 public:
  Chain(const Sample& sample, const DegreeBins& bins, const RecoveryJob& job,
        double stretch_by, double locality)
      : sample_(sample),
        seen_(sample.pooled().between(1, kInfinity)),
        bins_(bins),
        trust_(Probes::make(job.probe)->trust()),
        surrogate_(job.probe, bins),
        fit_(stretch(bins, seen_, stretch_by,
                     sample.nodes.value_or(seen_.total()))),
        weave_{locality, 0},
        response_(bins.size()),
        log_mean_(bins.size(), 0.0) {
    fit_.stiffness = trust_.stiffness;
    fit_.body_weight = trust_.misses_body ? kBodyWeight : 0;
  }

  // On any thread.
  void simulate(Rng& rng) {
    constexpr double kRemembered = 0.3;
    constexpr double kDiedOut = 0.1;
    TalliedResponse latest(bins_.size());
    surrogate_.build(bins_.spread(fit_.nodes), weave_, rng);
    for (int i = 0; i < kExplorationsPerNetwork; ++i)
      surrogate_.explore(kDiedOut * seen_.total(), rng, latest);
    latest.add(response_, kRemembered);
    response_ = latest;
    if (sample_.texture) match_texture(*sample_.texture, surrogate_.texture());
  }

  void update(bool is_averaged) {
    Inversion next = invert(
        bins_, response_.explain(bins_, seen_, sample_.nodes), fit_, true);
    if (sample_.nodes) scale_to(*sample_.nodes, next.nodes);
    if (is_affordable(next.nodes)) fit_ = next;
    for (std::size_t bin = 1; is_averaged && bin < bins_.size(); ++bin)
      log_mean_[bin] += std::log(fit_.nodes[bin] + 1e-200) / kAveragedRounds;
  }

  const Numbers& log_nodes() const { return log_mean_; }
  const std::vector<Numbers>& deviations() const { return fit_.deviations; }

 private:
  void match_texture(Texture wanted, Texture found) {
    constexpr double kMostSorting = 0.25;
    weave_.locality =
        std::clamp(weave_.locality + std::sqrt(wanted.clustering) -
                       std::sqrt(found.clustering),
                   0.0, 1.0);
    if (!trust_.shows_correlations) return;
    weave_.sorting =
        std::clamp(weave_.sorting + wanted.assortativity - found.assortativity,
                   -kMostSorting, kMostSorting);
  }

  // Where nothing bounds the density or the size, a chain could run off.
  bool is_affordable(const Numbers& nodes) const {
    constexpr double kMostTimesDenser = 50;
    constexpr double kMostTimesLarger = 100;
    const Counts guess = bins_.spread(nodes);
    return guess.sum() / guess.total() <
               kMostTimesDenser * seen_.sum() / seen_.total() &&
           (sample_.nodes || guess.total() < kMostTimesLarger * seen_.total());
  }

  const Sample& sample_;
  Counts seen_;
  const DegreeBins& bins_;
  Trust trust_;
  Surrogate surrogate_;
  Inversion fit_;
  Weave weave_;
  TalliedResponse response_;
  Numbers log_mean_;
};

}  // namespace

Recovery recover_by_simulation(const Sample& sample, const RecoveryJob& job) {
  constexpr double kMostTimesLargest = 4;
  const Counts seen = sample.pooled();
  const DegreeBins bins(std::min(sample.nodes.value_or(kInfinity) - 1,
                                 kMostTimesLargest * seen.degree.back()));
  // As seen and with no clustering, and five times as dense with much.
  std::array<Chain, 2> chains{Chain(sample, bins, job, 1, 0),
                              Chain(sample, bins, job, 5, 0.7)};
  for (int round = 0; round < kRounds; ++round) {
    parallel_for(chains.size(), job.probe.calls_r() ? 1 : job.threads,
                 [&](std::size_t chain, int /*thread*/) {
                   Rng rng(job.seed, round * chains.size() + chain,
                           Stage::kSurrogate);
                   chains[chain].simulate(rng);
                 });
    for (Chain& chain : chains)
      chain.update(round >= kRounds - kAveragedRounds);
    job.report(1.0 / kRounds);
  }

  Recovery recovery{bins, Numbers(bins.size(), 0.0), chains[0].deviations()};
  Numbers denser = recovery.nodes;
  for (std::size_t bin = 1; bin < bins.size(); ++bin) {
    recovery.nodes[bin] =
        std::exp((chains[0].log_nodes()[bin] + chains[1].log_nodes()[bin]) / 2);
    denser[bin] = std::exp(chains[1].log_nodes()[bin]);
  }
  if (sample.nodes) scale_to(*sample.nodes, recovery.nodes);
  recovery.allow_for(denser, 1);
  recovery.allow_tilt(Probes::make(job.probe)->trust().tilt_error);
  return recovery;
}

}  // namespace tracebias
