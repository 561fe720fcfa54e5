#include "recovery/recovery.h"

#include <algorithm>

#include "numeric/special.h"

namespace tracebias {
namespace {

// A true edge that was seen is there, so at least as many nodes reach each
// degree as were seen to. Where the estimate has fewer, nodes move up from the
// degrees below.
Counts at_least_as_seen(const Counts& estimate, const Counts& seen) {
  std::map<double, std::pair<double, double>, std::greater<>> both;
  for (std::size_t i = 0; i < estimate.size(); ++i)
    both[estimate.degree[i]].first = estimate.count[i];
  for (std::size_t i = 0; i < seen.size(); ++i)
    both[seen.degree[i]].second = seen.count[i];
  Tally raised;
  double estimated = 0;
  double known = 0;
  double placed = 0;
  for (const auto& [degree, counts] : both) {
    estimated += counts.first;
    known += counts.second;
    raised.add(degree, std::max(estimated, known) - placed);
    placed = std::max(estimated, known);
  }
  return raised.counts();
}

Recovery by_best_method(const Sample& sample, const RecoveryJob& job) {
  const auto probe = Probes::make(job.probe);
  if (probe->response({})) return recover_by_response(sample, *probe);
  if (const auto law = probe->visit_law())
    return recover_by_visits(sample, *law);
  return recover_by_simulation(sample, job);
}

}  // namespace

Recovery recover(const Sample& sample, const RecoveryJob& job) {
  Recovery recovery = by_best_method(sample, job);
  if (recovery.counts.size() > 0 && !recovery.has_false_edges)
    recovery.counts =
        at_least_as_seen(recovery.counts, sample.degrees.between(1, kInfinity));
  return recovery;
}

}  // namespace tracebias
