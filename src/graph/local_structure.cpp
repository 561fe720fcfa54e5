#include "graph/local_structure.h"

#include <cmath>
#include <map>
#include <numeric>

namespace tracebias {
namespace {

// Logs are rounded to whole steps, so that sums are exact.
double assortativity(EdgeView edges, const Buffer<Node>& degree) {
  constexpr float kSteps = 8;
  Buffer<std::uint8_t> level(degree.size());
  for_each_index(degree.size(), [&](std::size_t node) {
    level[node] = static_cast<std::uint8_t>(
        kSteps * std::log(static_cast<float>(std::max(1, degree[node]))));
  });
  std::int64_t sum = 0;
  std::int64_t squares = 0;
  std::int64_t products = 0;
  for_each_index(edges.size, [&](std::size_t e) {
    const std::int64_t a = level[edges.from[e]];
    const std::int64_t b = level[edges.to[e]];
    sum += a + b;
    squares += a * a + b * b;
    products += 2 * a * b;
  });
  const double centre = static_cast<double>(sum) * static_cast<double>(sum) /
                        (2 * static_cast<double>(edges.size));
  const double variance = static_cast<double>(squares) - centre;
  return variance > 1 ? (static_cast<double>(products) - centre) / variance : 0;
}

// Each edge is listed at its end of lower degree, so hubs have short lists.
double clustering(EdgeView edges, const Buffer<Node>& degree) {
  const auto lower_end = [&](std::size_t e) {
    const Node a = edges.from[e];
    const Node b = edges.to[e];
    return std::pair(degree[a], a) < std::pair(degree[b], b) ? a : b;
  };
  Buffer<std::uint32_t> start(edges.nodes + 1, 0);
  for_each_index(edges.size, [&](std::size_t e) { ++start[lower_end(e)]; });
  std::partial_sum(start.begin(), start.end(), start.begin());
  Buffer<Node> higher(edges.size);
  for_each_index(edges.size, [&](std::size_t e) {
    const Node end = lower_end(e);
    higher[--start[end]] = edges.from[e] ^ edges.to[e] ^ end;
  });

  Buffer<double> triangles(edges.nodes, 0.0);
  Buffer<Node> marked_by(edges.nodes, -1);
  Heartbeat heartbeat;
  for (Node a = 0; a < edges.nodes; ++a) {
    if (start[a + 1] - start[a] < 2) continue;
    for (auto i = start[a]; i < start[a + 1]; ++i) marked_by[higher[i]] = a;
    for (auto i = start[a]; i < start[a + 1]; ++i) {
      const Node b = higher[i];
      heartbeat.beat(start[b + 1] - start[b]);
      for (auto j = start[b]; j < start[b + 1]; ++j) {
        if (marked_by[higher[j]] != a) continue;
        ++triangles[a];
        ++triangles[b];
        ++triangles[higher[j]];
      }
    }
  }

  std::map<double, double> by_degree;
  double nodes = 0;
  for_each_index(edges.nodes, [&](std::size_t node) {
    nodes += degree[node] >= 2 ? 1 : 0;
    if (triangles[node] > 0) by_degree[degree[node]] += triangles[node];
  });
  double sum = 0;
  for (const auto& [k, count] : by_degree) sum += 2 * count / (k * (k - 1));
  return sum > 0 ? sum / nodes : 0;
}

}  // namespace

LocalStructure measure_structure(EdgeView edges) {
  if (edges.size == 0) return {};
  Buffer<Node> degree(edges.nodes);
  count_degrees(edges, degree.data());
  return {clustering(edges, degree), assortativity(edges, degree)};
}

}  // namespace tracebias
