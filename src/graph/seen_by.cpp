#include "graph/seen_by.h"

#include <algorithm>

#include "graph/sightings.h"

namespace tracebias {
namespace {

// Calls visit(item, sources) for each item of a column.
template <class Visit>
void for_each_item(const Buffer<SourceSet>& column, Visit visit) {
  std::vector<int> sources;
  for_each_index(column.size(), [&](std::size_t i) {
    column[i].for_each_source([&](int source) { sources.push_back(source); });
    if (i + 1 < column.size() && column[i + 1].item == column[i].item) return;
    visit(column[i].item, sources);
    sources.clear();
  });
}

Buffer<SourceSet> sources_of_all_nodes(EdgeView edges, const SeenBy& seen_by) {
  Sightings ends;
  const auto add = [&](Node node, const SourceSet& set) {
    ends.add(node, node, set.block, set.mask);
  };
  for_each_index(seen_by.edges.size(), [&](std::size_t i) {
    add(edges.from[seen_by.edges[i].item], seen_by.edges[i]);
    add(edges.to[seen_by.edges[i].item], seen_by.edges[i]);
  });
  for (const SourceSet& set : seen_by.nodes) add(set.item, set);
  EdgeList none;
  return ends.finish(seen_by.sources, none).nodes;
}

}  // namespace

Incidence count_incidence(EdgeView edges, const SeenBy& seen_by) {
  const Numbers zeros(seen_by.sources, 0.0);
  Incidence incidence{zeros, zeros, zeros, zeros};
  for_each_item(seen_by.edges, [&](int /*edge*/, const auto& sources) {
    ++incidence.edges[sources.size() - 1];
    for (const int source : sources) ++incidence.edges_of_source[source];
    if (sources.size() == 1) ++incidence.edges_of_source_alone[sources[0]];
  });
  for_each_item(sources_of_all_nodes(edges, seen_by),
                [&](int /*node*/, const auto& sources) {
                  ++incidence.nodes[sources.size() - 1];
                });
  return incidence;
}

std::vector<Counts> degrees_by_sources(EdgeView edges, const SeenBy& seen_by,
                                       const std::vector<int>& rank,
                                       const std::vector<int>& sizes) {
  std::vector<Buffer<Node>> new_ends(rank.size());
  for_each_item(seen_by.edges, [&](int edge, const auto& sources) {
    int earliest = rank[sources[0]];
    for (const int source : sources)
      earliest = std::min(earliest, rank[source]);
    new_ends[earliest].push_back(edges.from[edge]);
    new_ends[earliest].push_back(edges.to[edge]);
  });
  Buffer<Node> degrees;
  refill(degrees, edges.nodes, 0);
  std::vector<Counts> counts;
  int used = 0;
  for (const int size : sizes) {
    for (; used < size; ++used) {
      for (const Node end : new_ends[used]) ++degrees[end];
    }
    Tally tally;
    tally.add_each(degrees.data(), degrees.size());
    counts.push_back(tally.counts().between(1, kMaxSize));
    check_interrupt();
  }
  return counts;
}

}  // namespace tracebias
