#include "recovery/examples.h"

#include <cmath>

#include "numeric/special.h"

namespace tracebias {
namespace {

// Shares are on the scale of asin(sqrt()), where their noise is about even.
double even_share(double share) {
  return std::asin(std::sqrt(std::min(1.0, share)));
}

Numbers summarise_degrees(const Counts& seen, std::optional<double> nodes) {
  Numbers summaries{seen.mean([](double k) { return std::log(k); }),
                    std::log(seen.sum() / seen.total())};
  for (const double k : {2, 3, 4, 6, 11, 21})
    summaries.push_back(
        even_share(seen.between(k, kInfinity).total() / seen.total()));
  if (nodes) summaries.push_back(even_share(seen.total() / *nodes));
  return summaries;
}

}  // namespace

Examples describe_sample(const Sample& sample) {
  const Counts seen = sample.degrees.between(1, kInfinity);
  Examples examples;
  examples.summaries = summarise_degrees(
      seen, sample.is_share_fixed ? std::nullopt : sample.nodes);
  NodeFeatures& features = examples.features;
  if (!sample.edges) {
    features.own = features.width = 1;
    for (const double k : seen.degree)
      features.values.push_back(static_cast<float>(std::log(k)));
    examples.seen = seen.degree;
    examples.weight = seen.count;
    return examples;
  }
  describe_nodes(*sample.edges, sample.records, sample.roots, features);
  Buffer<Node> degree(sample.edges->nodes);
  count_degrees(*sample.edges, degree.data());
  examples.seen.assign(degree.begin(), degree.end());
  examples.weight.assign(degree.size(), 1.0);
  // The means of the nodes' own features, and of their neighbours' log degree.
  // The first three features are functions of the degree, which is summarised
  // already.
  constexpr std::size_t kOfDegree = 3;
  Numbers sums(features.own + 1, 0.0);
  for_each_index(degree.size(), [&](std::size_t node) {
    for (std::size_t j = 0; j < sums.size(); ++j)
      sums[j] += features.row(node)[j];
  });
  for (std::size_t j = kOfDegree; j < sums.size(); ++j)
    examples.summaries.push_back(sums[j] / seen.total());
  return examples;
}

Examples thin_out(const Examples& all, double most, Rng& rng) {
  double sum = 0;
  for (const double k : all.seen) sum += std::sqrt(k);
  Examples some{
      {all.features.own, all.features.width, {}}, {}, {}, {}, all.summaries};
  for (std::size_t i = 0; i < all.seen.size(); ++i) {
    const double chance = std::min(1.0, most * std::sqrt(all.seen[i]) / sum);
    if (!rng.chance(chance)) continue;
    const float* row = all.features.row(i);
    some.features.values.insert(some.features.values.end(), row,
                                row + all.features.width);
    some.seen.push_back(all.seen[i]);
    some.weight.push_back(all.weight[i] / chance);
    some.truth.push_back(all.truth[i]);
  }
  return some;
}

}  // namespace tracebias
