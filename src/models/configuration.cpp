#include "models/configuration.h"

#include <algorithm>
#include <numeric>

#include "degree_laws/mixture.h"

namespace tracebias {
namespace {

const bool registered = Models::add<ConfigurationModel>("configuration");

// Erdos and Gallai's inequalities, which need checking only where the degree
// changes (Tripathi and Vijay 2003).
bool is_graphical(const Counts& counts) {
  double hubs = 0;
  double stubs = 0;
  for (std::size_t i = counts.size(); i-- > 0 && counts.degree[i] > hubs;) {
    hubs += counts.count[i];
    stubs += counts.count[i] * counts.degree[i];
    double room = hubs * (hubs - 1);
    for (std::size_t j = 0; j < i; ++j)
      room += counts.count[j] * std::min(hubs, counts.degree[j]);
    if (stubs > room) return false;
  }
  return true;
}

}  // namespace

double ConfigurationModel::expected_edges() const {
  return std::accumulate(degrees_.begin(), degrees_.end(), 0.0) / 2;
}

void ConfigurationModel::sample(Rng& rng, EdgeList& edges) {
  wanted_.resize(degrees_.size());
  for_each_index(wanted_.size(), [&](std::size_t i) {
    wanted_[i] = static_cast<Node>(degrees_[i]);
  });
  wiring_.wire(wanted_, rng, edges);
}

Counts ConfigurationModel::exact_degrees() const {
  Tally tally;
  tally.add_each(degrees_.size(), [&](std::size_t i) { return degrees_[i]; });
  Counts counts = tally.counts();
  if (!is_graphical(counts))
    throw NoTheory("no simple network has these degrees");
  return counts;
}

Numbers ConfigurationModel::degree_law(const Numbers& degrees,
                                       double kept) const {
  const Counts given = exact_degrees();
  std::vector<Binomial> parts;
  for (std::size_t i = 0; i < given.size(); ++i)
    parts.push_back({given.degree[i], kept, given.count[i] / nodes()});
  return Mixture(parts).probability(degrees);
}

}  // namespace tracebias
