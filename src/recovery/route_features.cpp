#include "recovery/route_features.h"

namespace tracebias {
namespace {

// Features that follow each source's own routes use at most so many sources.
constexpr int kMostTrees = 8;
constexpr std::array<int, kMostTrees> kTreeBits{1, 2, 4, 8, 16, 32, 64, 128};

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

// Edges that few sources saw are a sign of others that none saw.
void describe_by_sources(const Incident& graph, const Witnesses& seen,
                         FeatureWriter& writer) {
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

// A search never shows an edge between nodes of one depth, and only one to a
// parent.
void describe_by_depth(const Incident& graph, const Witnesses& seen,
                       const Buffer<Node>& roots, FeatureWriter& writer) {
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

}  // namespace

void describe_by_routes(const Incident& graph, const SeenBy& seen_by,
                        const Buffer<Node>& roots, FeatureWriter& writer) {
  const Witnesses seen(seen_by, graph.edges());
  describe_by_sources(graph, seen, writer);
  if (!roots.empty()) describe_by_depth(graph, seen, roots, writer);
}

}  // namespace tracebias
