#include "recovery/roles.h"

#include <algorithm>
#include <cmath>

#include "numeric/special.h"

namespace tracebias {

std::vector<Counts> split_by_role(const Sample& sample, std::size_t roles,
                                  Buffer<int>& classes) {
  const auto column = sample.records.nodes.find("role");
  if (column == sample.records.nodes.end() || roles == 1)
    return {sample.degrees};
  const Buffer<double>& role = column->second.values;
  if (!std::all_of(role.begin(), role.end(), [&](double r) {
        return r >= 1 && r <= static_cast<double>(roles);
      }))
    return {sample.degrees};
  Buffer<Node> degree(sample.edges->nodes);
  count_degrees(*sample.edges, degree.data());
  std::vector<Tally> tallies(roles);
  classes.resize(degree.size());
  for_each_index(degree.size(), [&](std::size_t node) {
    classes[node] = static_cast<int>(role[node]) - 1;
    tallies[classes[node]].add(degree[node]);
  });
  std::vector<Counts> tables(roles);
  std::transform(tallies.begin(), tallies.end(), tables.begin(),
                 std::mem_fn(&Tally::counts));
  return tables;
}

std::optional<double> share_drawn(const std::vector<Counts>& tables,
                                  const Response& response,
                                  std::optional<double> nodes) {
  const double share = response.roles[0].share;
  if (!nodes || share == 1 || tables.size() != response.roles.size()) return {};
  // Where hardly any node shows one edge, hardly any can have shown none.
  const bool may_lack_zeros =
      tables[0].between(0, 0).size() == 0 &&
      square(tables[0].between(1, 1).total()) > tables[0].total() / 4;
  if (may_lack_zeros) return {};
  const double gap = std::abs(tables[0].total() - share * *nodes);
  if (gap > 4 * std::sqrt(*nodes * share * (1 - share)) + 1) return {};
  return tables[0].total() / *nodes;
}

}  // namespace tracebias
