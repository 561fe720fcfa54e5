#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "graph/incident.h"
#include "recovery/node_features.h"

namespace tracebias {

// Fills the rows of `features` from the left, a few columns at a time.
class FeatureWriter {
 public:
  explicit FeatureWriter(NodeFeatures& features) : features_(features) {}

  // describe(node) gives an array of values for each node that has an edge.
  template <class Describe>
  void add(const Incident& graph, Describe describe) {
    graph.for_each_linked([&](Node node) {
      const auto values = describe(node);
      std::copy(values.begin(), values.end(),
                &features_.values[node * features_.width + used_]);
    });
    used_ += std::tuple_size_v<decltype(describe(0))>;
  }

 private:
  NodeFeatures& features_;
  std::size_t used_ = 0;
};

inline float log_of(double value) {
  return std::log(static_cast<float>(value));
}
inline float ratio(double part, double all) {
  return static_cast<float>(part / std::max(1.0, all));
}
inline float flag(bool value) { return value ? 1 : 0; }

}  // namespace tracebias
