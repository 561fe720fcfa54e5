// Recovery where the probe's response depends on the network. A guess is made
// into a network and explored, the response is tallied and inverted, and that
// gives the next guess. Two such chains begin far apart: where the sample
// cannot tell, they stay apart, and the band spans them.

#include <algorithm>
#include <array>
#include <cmath>

#include "numeric/special.h"
#include "recovery/recovery.h"
#include "recovery/surrogate.h"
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
        std::optional<LocalStructure> structure, double stretch_by,
        double local)
      : sample_(sample),
        structure_(structure),
        seen_(sample.degrees.between(1, kInfinity)),
        bins_(bins),
        tuning_(Probes::make(job.probe)->tuning()),
        surrogate_(job.probe, bins),
        fit_(stretch(bins, seen_, stretch_by,
                     sample.nodes.value_or(seen_.total()))),
        shares_{local, 0},
        response_(bins.size()),
        log_mean_(bins.size(), 0.0) {
    fit_.smoothing = tuning_.smoothing;
    fit_.body_weight = tuning_.misses_small_degrees ? kBodyWeight : 0;
  }

  // On any thread.
  void simulate(Rng& rng) {
    constexpr double kRemembered = 0.3;
    constexpr double kDiedOut = 0.1;
    TalliedResponse latest(bins_.size());
    surrogate_.build(bins_.spread(fit_.nodes), shares_, rng);
    for (int i = 0; i < kExplorationsPerNetwork; ++i)
      surrogate_.explore(kDiedOut * seen_.total(), rng, latest);
    latest.add(response_, kRemembered);
    response_ = latest;
    if (structure_) match_structure(*structure_, surrogate_.structure());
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
  void match_structure(LocalStructure wanted, LocalStructure found) {
    constexpr double kMostAssortative = 0.25;
    shares_.local = std::clamp(shares_.local + std::sqrt(wanted.clustering) -
                                   std::sqrt(found.clustering),
                               0.0, 1.0);
    if (!tuning_.shows_correlations) return;
    shares_.assortative = std::clamp(
        shares_.assortative + wanted.assortativity - found.assortativity,
        -kMostAssortative, kMostAssortative);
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
  std::optional<LocalStructure> structure_;  // of the edges seen
  Counts seen_;
  const DegreeBins& bins_;
  RecoveryTuning tuning_;
  Surrogate surrogate_;
  Inversion fit_;
  StubShares shares_;
  TalliedResponse response_;
  Numbers log_mean_;
};

}  // namespace

Recovery recover_by_simulation(const Sample& sample, const RecoveryJob& job) {
  constexpr double kMostTimesLargest = 4;
  const Counts seen = sample.degrees;
  const DegreeBins bins(std::min(sample.nodes.value_or(kInfinity) - 1,
                                 kMostTimesLargest * seen.degree.back()));
  const double seed = job.seed();
  std::optional<LocalStructure> structure;
  if (sample.edges) structure = measure_structure(*sample.edges);
  // As seen and with no clustering, and five times as dense with much.
  std::array<Chain, 2> chains{Chain(sample, bins, job, structure, 1, 0),
                              Chain(sample, bins, job, structure, 5, 0.7)};
  for (int round = 0; round < kRounds; ++round) {
    parallel_for(chains.size(), job.probe.calls_r() ? 1 : job.threads,
                 [&](std::size_t chain, int /*thread*/) {
                   Rng rng(seed, round * chains.size() + chain,
                           Stage::kSurrogate);
                   chains[chain].simulate(rng);
                 });
    for (Chain& chain : chains)
      chain.update(round >= kRounds - kAveragedRounds);
    job.report(1.0 / kRounds);
  }

  Recovery recovery{bins, Numbers(bins.size(), 0.0), chains[0].deviations(),
                    "simulation"};
  Numbers denser = recovery.nodes;
  for (std::size_t bin = 1; bin < bins.size(); ++bin) {
    recovery.nodes[bin] =
        std::exp((chains[0].log_nodes()[bin] + chains[1].log_nodes()[bin]) / 2);
    denser[bin] = std::exp(chains[1].log_nodes()[bin]);
  }
  if (sample.nodes) scale_to(*sample.nodes, recovery.nodes);
  recovery.allow_for(denser, 1);
  recovery.allow_for_slope(Probes::make(job.probe)->tuning().slope_error);
  return recovery;
}

}  // namespace tracebias
