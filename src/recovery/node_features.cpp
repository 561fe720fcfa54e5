#include "recovery/node_features.h"

#include <algorithm>
#include <cmath>

#include "recovery/route_features.h"

namespace tracebias {
namespace {

// Each triangle is found from its node of highest degree, so hubs cost little.
Buffer<float> count_triangles(const Incident& graph) {
  const auto is_below = [&](Node a, Node b) {
    return std::pair(graph.degree(a), a) < std::pair(graph.degree(b), b);
  };
  Buffer<float> triangles(graph.nodes(), 0);
  Buffer<Node> marked_by(graph.nodes(), -1);
  Heartbeat heartbeat;
  graph.for_each_linked([&](Node top) {
    for (const auto end : graph.of(top)) {
      if (is_below(end.node, top)) marked_by[end.node] = top;
    }
    for (const auto middle : graph.of(top)) {
      if (marked_by[middle.node] != top) continue;
      marked_by[middle.node] = -1;
      heartbeat.beat(graph.degree(middle.node));
      for (const auto third : graph.of(middle.node)) {
        if (marked_by[third.node] != top) continue;
        for (const Node corner : {top, middle.node, third.node})
          ++triangles[corner];
      }
    }
  });
  return triangles;
}

using EdgeFeatures = std::array<float, 8>;

void describe_by_edges(const Incident& graph, FeatureWriter& writer) {
  const Buffer<float> triangles = count_triangles(graph);
  writer.add(graph, [&](Node node) {
    const int degree = graph.degree(node);
    int largest = 0;
    int smallest = graph.nodes();
    int larger = 0;
    for (const auto end : graph.of(node)) {
      largest = std::max(largest, graph.degree(end.node));
      smallest = std::min(smallest, graph.degree(end.node));
      larger += static_cast<int>(graph.degree(end.node) > degree);
    }
    return EdgeFeatures{log_of(degree),
                        flag(degree == 1),
                        flag(degree == 2),
                        log_of(largest),
                        log_of(smallest),
                        log_of(1 + larger),
                        log_of(1 + 2.0 * triangles[node] / degree),
                        flag(triangles[node] > 0)};
  });
}

// Sets one group of columns to the means, over each node's neighbours, of
// another.
void average_neighbours(const Incident& graph, std::size_t from, std::size_t to,
                        NodeFeatures& features) {
  // Blocks of a fixed size let the compiler use vector instructions. The last
  // may overlap.
  constexpr std::size_t kBlock = std::tuple_size_v<EdgeFeatures>;
  const std::size_t own = features.own;
  graph.for_each_linked([&](Node node) {
    const float share = ratio(1, graph.degree(node));
    for (std::size_t block = 0; block < own; block += kBlock) {
      const std::size_t first = std::min(block, own - kBlock);
      std::array<float, kBlock> mean{};
      for (const auto end : graph.of(node)) {
        const float* other = features.row(end.node) + from * own + first;
        for (std::size_t j = 0; j < kBlock; ++j) mean[j] += share * other[j];
      }
      std::copy(mean.begin(), mean.end(),
                &features.values[node * features.width + to * own + first]);
    }
  });
}

}  // namespace

void describe_nodes(EdgeView edges, const Records& records,
                    const Buffer<Node>& roots, NodeFeatures& features) {
  const Incident graph(edges);
  const bool has_roots = records.seen_by && !roots.empty();
  features.own = std::tuple_size_v<EdgeFeatures> + records.nodes.size() +
                 (records.seen_by ? std::tuple_size_v<SourceFeatures> : 0) +
                 (has_roots ? std::tuple_size_v<DepthFeatures> : 0);
  features.width = 4 * features.own;
  refill(features.values, edges.nodes * features.width, 0);
  FeatureWriter writer(features);
  describe_by_edges(graph, writer);
  for (const auto& column : records.nodes) {
    const Buffer<double>& values = column.second.values;
    writer.add(graph, [&](Node node) {
      return std::array{static_cast<float>(std::asinh(values[node]))};
    });
  }
  if (records.seen_by)
    describe_by_routes(graph, *records.seen_by, roots, writer);
  average_neighbours(graph, 0, 1, features);
  average_neighbours(graph, 1, 2, features);
  average_neighbours(graph, 2, 3, features);
}

}  // namespace tracebias
