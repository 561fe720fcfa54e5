#include "ensemble/ensemble.h"

#include <algorithm>
#include <mutex>
#include <numeric>

#include "support/parallel.h"

namespace tracebias {

double bytes_per_replicate(const Experiment& experiment) {
  const double bytes = make_sampler(experiment)->bytes();
  require_memory(bytes, "One replicate");
  return bytes;
}

Ensemble run_ensemble(const Experiment& experiment, Batch batch, int threads) {
  const bool calls_r = experiment.model.kernel || experiment.probe.kernel;
  const double room = memory_limit() / bytes_per_replicate(experiment);
  threads = calls_r
                ? 1
                : static_cast<int>(std::min({room, static_cast<double>(threads),
                                             static_cast<double>(batch.size)}));

  Ensemble result;
  result.nodes = result.edges = result.max_degree = Numbers(batch.size);
  result.observed = result.truth = result.reached =
      std::vector<Tally>(batch.groups);
  std::vector<std::unique_ptr<Sampler>> samplers(threads);
  std::mutex pooling;

  parallel_for(batch.size, threads, [&](std::size_t item, int thread) {
    if (!samplers[thread]) samplers[thread] = make_sampler(experiment);
    Record record;
    samplers[thread]->run(batch.first + item, record);
    const Counts observed = record.observed.counts();
    const Counts truth = record.truth.counts();
    const Counts reached = record.reached.counts();
    const std::size_t group = (batch.first + item) % batch.groups;

    const std::lock_guard<std::mutex> lock(pooling);
    result.nodes[item] = observed.total();
    result.edges[item] =
        std::inner_product(observed.degree.begin(), observed.degree.end(),
                           observed.count.begin(), 0.0) /
        2;
    result.max_degree[item] = observed.size() > 0 ? observed.degree.back() : 0;
    result.observed[group].add(observed);
    result.truth[group].add(truth);
    result.reached[group].add(reached);
    result.erased += record.erased;
    result.cut_short += record.cut_short ? 1 : 0;
  });
  return result;
}

}  // namespace tracebias
