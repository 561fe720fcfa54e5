#pragma once

#include <cstddef>
#include <vector>

#include <functional>

#include "ensemble/sampler.h"

namespace tracebias {

// Replicates first, first + 1, ..., numbered from 0. Replicate r is pooled
// into group r % groups; the spread between groups gives intervals.
struct Batch {
  std::size_t first;
  std::size_t size;
  std::size_t groups;
};

struct Ensemble {
  // By replicate.
  Numbers nodes;
  Numbers edges;
  Numbers max_degree;
  std::vector<Record> groups;
};

using MakeSampler = std::function<std::unique_ptr<Sampler>(const Experiment&)>;

// Refuses an experiment of which one replicate would not fit in memory.
double bytes_per_replicate(const Experiment& experiment,
                           const MakeSampler& make_sampler);

// Uses fewer threads than asked if their replicates would not fit together.
// The result is the same on any number.
Ensemble run_ensemble(const Experiment& experiment,
                      const MakeSampler& make_sampler, Batch batch,
                      int threads);

}  // namespace tracebias
