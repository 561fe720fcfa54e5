#include "ensemble/ensemble.h"

#include <algorithm>

#include "support/parallel.h"

namespace tracebias {

namespace {

// A thread pools its own replicates, so that none waits for another.
struct Worker {
  std::unique_ptr<Sampler> sampler;
  std::vector<Record> groups;
};

}  // namespace

double bytes_per_replicate(const Experiment& experiment,
                           const MakeSampler& make_sampler) {
  const double bytes = make_sampler(experiment)->bytes();
  require_memory(bytes, "One replicate");
  return bytes;
}

Ensemble run_ensemble(const Experiment& experiment,
                      const MakeSampler& make_sampler, Batch batch,
                      int threads) {
  const bool calls_r = experiment.model.calls_r() || experiment.probe.calls_r();
  const double room =
      memory_limit() / bytes_per_replicate(experiment, make_sampler);
  threads = calls_r
                ? 1
                : static_cast<int>(std::min({room, static_cast<double>(threads),
                                             static_cast<double>(batch.size)}));

  Ensemble result{Numbers(batch.size), Numbers(batch.size), Numbers(batch.size),
                  std::vector<Record>(batch.groups)};
  std::vector<Worker> workers(threads);
  parallel_for(batch.size, threads, [&](std::size_t item, int thread) {
    Worker& worker = workers[thread];
    if (!worker.sampler)
      worker = {make_sampler(experiment), std::vector<Record>(batch.groups)};
    Record record;
    worker.sampler->run(batch.first + item, record);
    worker.groups[(batch.first + item) % batch.groups].add(record);

    const Counts observed = record.observed.counts();
    result.nodes[item] = observed.total();
    result.edges[item] = record.edges.value_or(observed.sum() / 2);
    result.max_degree[item] = observed.size() > 0 ? observed.degree.back() : 0;
  });
  for (const Worker& worker : workers) {
    for (std::size_t group = 0; group < worker.groups.size(); ++group)
      result.groups[group].add(worker.groups[group]);
  }
  return result;
}

}  // namespace tracebias
