#include "ensemble/plain_sampler.h"

namespace tracebias {

PlainSampler::PlainSampler(const Experiment& experiment)
    : experiment_(experiment) {
  if (experiment.model.exists()) model_ = Models::make(experiment.model);
  if (experiment.probe.exists()) probe_ = Probes::make(experiment.probe);
  graph_.reset(experiment.network);
}

double PlainSampler::bytes() const {
  const double nodes = model_ ? model_->nodes() : graph_.nodes();
  const double edges = model_ ? model_->expected_edges()
                              : static_cast<double>(graph_.edges().size);
  return (model_ ? bytes_to_build(nodes, edges) : 0) +
         (probe_ ? bytes_to_explore(nodes, edges) : 0);
}

void PlainSampler::run(std::uint64_t replicate, Record& record) {
  if (model_) {
    require_size(model_->nodes(), model_->expected_edges());
    Rng rng(experiment_.seed, replicate, Stage::kModel);
    model_->sample(rng, edges_);
    graph_.reset(edges_.view());
    record.erased = edges_.erased.impossible;
  }
  if (probe_) {
    Rng rng(experiment_.seed, replicate, Stage::kProbe);
    probe_->observe(graph_, rng, seen_);
    record.cut_short = seen_.shortfall.empty() ? 0 : 1;
    record.edges = static_cast<double>(seen_.edges.size());
  }
  count(graph_.degrees(), Mode::kAll, record);
  if (!graph_.edges().directed) return;
  one_way_.resize(graph_.nodes());
  for (const Mode mode : {Mode::kIn, Mode::kOut}) {
    count_degrees(graph_.edges(), one_way_.data(), mode);
    count(one_way_, mode, mode == Mode::kIn ? record.in : record.out);
  }
}

void PlainSampler::count(const Buffer<Node>& degrees, Mode mode,
                         Degrees& tallies) {
  Counts& truth = truth_[static_cast<int>(mode)];
  if (model_ || truth.size() == 0) {
    Tally tally;
    tally.add_each(degrees.data(), degrees.size());
    truth = tally.counts();
  }
  tallies.truth.add(truth);
  if (!probe_) {
    tallies.observed.add(truth);
    tallies.reached.add(truth);
    return;
  }
  seen_.count_degrees(degrees, mode, scratch_);
  tallies.observed.add_each(scratch_.data(), scratch_.size());
  seen_.pick(degrees, scratch_);
  tallies.reached.add_each(scratch_.data(), scratch_.size());
}

}  // namespace tracebias
