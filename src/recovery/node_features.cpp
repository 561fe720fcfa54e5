#include "recovery/node_features.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tracebias {
namespace {

// Features that follow each source's own routes use at most so many sources.
constexpr int kMostTrees = 8;
constexpr std::array<int, kMostTrees> kTreeBits{1, 2, 4, 8, 16, 32, 64, 128};

// Adjacency lists that also know the number of each edge.
class Incident {
 public:
  struct End {
    Node node;
    int edge;
  };
  struct Range {
    const End* first;
    const End* last;
    const End* begin() const { return first; }
    const End* end() const { return last; }
  };

  explicit Incident(EdgeView edges)
      : start_(edges.nodes + 1, 0), ends_(2 * edges.size) {
    count_degrees(edges, start_.data());
    std::partial_sum(start_.begin(), start_.end(), start_.begin());
    for_each_index(edges.size, [&](std::size_t e) {
      ends_[--start_[edges.from[e]]] = {edges.to[e], static_cast<int>(e)};
      ends_[--start_[edges.to[e]]] = {edges.from[e], static_cast<int>(e)};
    });
  }
  Node nodes() const { return static_cast<Node>(start_.size() - 1); }
  std::size_t edges() const { return ends_.size() / 2; }
  int degree(Node node) const { return start_[node + 1] - start_[node]; }
  Range of(Node node) const {
    return {ends_.data() + start_[node], ends_.data() + start_[node + 1]};
  }

  template <class Visit>
  void for_each_linked(Visit visit) const {
    Heartbeat heartbeat;
    for (Node node = 0; node < nodes(); ++node) {
      if (degree(node) > 0) visit(node);
      heartbeat.beat(1 + degree(node));
    }
  }

 private:
  Buffer<int> start_;
  Buffer<End> ends_;
};

// Fills the rows of `features` from the left, a few columns at a time.
class Writer {
 public:
  explicit Writer(NodeFeatures& features) : features_(features) {}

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

float log_of(double value) { return std::log(static_cast<float>(value)); }
float ratio(double part, double all) {
  return static_cast<float>(part / std::max(1.0, all));
}
float flag(bool value) { return value ? 1 : 0; }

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

void describe_by_edges(const Incident& graph, Writer& writer) {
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

// For each edge: how many sources saw it, and which of the first few.
struct Witnesses {
  int sources;
  int trees;
  Buffer<int> count;
  Buffer<std::uint8_t> in_trees;

  Witnesses(const SeenBy& seen_by, std::size_t edges)
      : sources(seen_by.sources),
        trees(std::min(kMostTrees, sources)),
        count(edges, 0),
        in_trees(edges, 0) {
    for (const SourceSet& set : seen_by.edges) {
      count[set.item] += __builtin_popcountll(set.mask);
      if (set.block == 0)
        in_trees[set.item] = static_cast<std::uint8_t>(set.mask);
    }
  }
  bool has(int edge, int tree) const {
    return (in_trees[edge] >> tree & 1) != 0;
  }
};

using SourceFeatures = std::array<float, 8>;

// Edges that few sources saw are a sign of others that none saw.
void describe_by_sources(const Incident& graph, const Witnesses& seen,
                         Writer& writer) {
  writer.add(graph, [&](Node node) {
    const double degree = graph.degree(node);
    double once = 0;
    double twice = 0;
    double always = 0;
    double times = 0;
    std::array<int, kMostTrees> in_tree{};
    for (const auto end : graph.of(node)) {
      const int count = seen.count[end.edge];
      const int used = seen.in_trees[end.edge];
      once += flag(count == 1);
      twice += flag(count == 2);
      always += flag(count == seen.sources);
      times += count;
      for (int tree = 0; tree < kMostTrees; ++tree)
        in_tree[tree] += static_cast<int>((used & kTreeBits[tree]) != 0);
    }
    unsigned as_leaf = 0;  // a bit for each tree
    double trees = 0;
    double product = 1;
    for (int tree = 0; tree < seen.trees; ++tree) {
      as_leaf |= static_cast<unsigned>(in_tree[tree] == 1) << tree;
      trees += flag(in_tree[tree] > 0);
      product *= std::max(1, in_tree[tree]);
    }
    const double leaves = __builtin_popcount(as_leaf);
    double parents_of_leaf = 0;
    for (const auto end : graph.of(node))
      parents_of_leaf += flag((seen.in_trees[end.edge] & as_leaf) != 0);
    return SourceFeatures{ratio(once, degree),
                          ratio(twice, degree),
                          ratio(always, degree),
                          ratio(times, degree * seen.sources),
                          log_of(1 + once),
                          ratio(leaves, trees),
                          ratio(std::log(product), trees),
                          log_of((parents_of_leaf + 0.5) / (leaves + 0.5))};
  });
}

// A node's distance from the root of each tree, or -1.
using Depths = std::array<int, kMostTrees>;

Buffer<Depths> find_depths(const Incident& graph, const Witnesses& seen,
                           const Buffer<Node>& roots,
                           std::array<double, kMostTrees>& mean_depth) {
  Depths unreached;
  unreached.fill(-1);
  Buffer<Depths> depths(graph.nodes(), unreached);
  Buffer<Node> queue;
  for (int tree = 0; tree < seen.trees; ++tree) {
    queue.assign(1, roots[tree]);
    depths[roots[tree]][tree] = 0;
    double sum = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const int depth = depths[queue[head]][tree];
      sum += depth;
      for (const auto end : graph.of(queue[head])) {
        if (!seen.has(end.edge, tree) || depths[end.node][tree] >= 0) continue;
        depths[end.node][tree] = depth + 1;
        queue.push_back(end.node);
      }
    }
    mean_depth[tree] = sum / static_cast<double>(queue.size());
    check_interrupt();
  }
  return depths;
}

using DepthFeatures = std::array<float, 8>;

// A search never shows an edge between nodes of one depth, and only one to a
// parent.
void describe_by_depth(const Incident& graph, const Witnesses& seen,
                       const Buffer<Node>& roots, Writer& writer) {
  std::array<double, kMostTrees> mean_depth{};
  const Buffer<Depths> depths = find_depths(graph, seen, roots, mean_depth);
  writer.add(graph, [&](Node node) {
    const Depths& own = depths[node];
    int parents = 0;
    int both_ways = 0;
    int level = 0;
    int passed_over = 0;  // neighbours that could have been its parent
    for (const auto end : graph.of(node)) {
      const Depths& other = depths[end.node];
      const int used = seen.in_trees[end.edge];
      int as_parent = 0;
      int otherwise = 0;
      for (int tree = 0; tree < kMostTrees; ++tree) {
        // As unsigned, the -1 of a node not reached is the largest depth.
        const int is_nearer =
            static_cast<int>(static_cast<unsigned>(other[tree]) <
                             static_cast<unsigned>(std::max(0, own[tree])));
        const int is_used = static_cast<int>((used & kTreeBits[tree]) != 0);
        as_parent |= is_nearer & is_used;
        otherwise |= (1 - is_nearer) & is_used;
        passed_over += is_nearer & (1 - is_used);
        level += static_cast<int>(other[tree] == own[tree]) &
                 static_cast<int>(own[tree] >= 0);
      }
      parents += as_parent;
      both_ways += as_parent & otherwise;
    }
    double trees = 0;
    double sum = 0;
    double squares = 0;
    for (int tree = 0; tree < seen.trees; ++tree) {
      const double depth = own[tree] < 0 ? 0 : own[tree] - mean_depth[tree];
      trees += flag(own[tree] >= 0);
      sum += depth;
      squares += depth * depth;
    }
    const float depth = ratio(sum, trees);
    const double spread =
        std::sqrt(std::max(0.0F, ratio(squares, trees) - depth * depth));
    const double degree = graph.degree(node);
    return DepthFeatures{log_of(std::max(1, parents)),
                         flag(parents <= 1),
                         flag(parents >= seen.trees),
                         ratio(both_ways, degree),
                         depth / (2 + std::abs(depth)),
                         log_of(1 + spread),
                         ratio(level, degree * seen.trees),
                         ratio(passed_over, degree * seen.trees)};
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
  Writer writer(features);
  describe_by_edges(graph, writer);
  for (const auto& column : records.nodes) {
    const Buffer<double>& values = column.second.values;
    writer.add(graph, [&](Node node) {
      return std::array{static_cast<float>(std::asinh(values[node]))};
    });
  }
  if (records.seen_by) {
    const Witnesses seen(*records.seen_by, edges.size);
    describe_by_sources(graph, seen, writer);
    if (has_roots) describe_by_depth(graph, seen, roots, writer);
  }
  average_neighbours(graph, 0, 1, features);
  average_neighbours(graph, 1, 2, features);
  average_neighbours(graph, 2, 3, features);
}

}  // namespace tracebias
