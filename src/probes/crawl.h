#pragma once

#include <algorithm>
#include <cmath>

#include "graph/search.h"
#include "probes/crawl_limited.h"
#include "probes/probe.h"
#include "probes/start.h"

namespace tracebias {

// The nodes visited until a budget is spent, and the edges among them.
// O(nodes + edges), plus the steps of a walk.
class CrawlProbe : public Probe {
 public:
  enum class Order : std::uint8_t {
    kBreadth,
    kDepth,
    kWalk,
    kMetropolis,
    kFire,
    kSnowball
  };

  explicit CrawlProbe(const Settings& settings);

  void explore(Graph& graph, Rng& rng, Observation& seen) override;
  double budget(double nodes) const {
    return std::max(1.0, std::round(fraction_ * nodes));
  }
  // Such a crawl can die out in a connected network.
  bool is_snowball() const { return order_ == Order::kSnowball; }
  std::optional<VisitLaw> visit_law() const override;

 private:
  void walk(Graph& graph, Node root, std::size_t budget, Rng& rng,
            Observation& seen);

  double fraction_;
  Order order_;
  bool reports_full_;
  Start start_;
  LimitedCrawl limited_;
  Search search_;
  NodeSet visited_;
  Buffer<Node> place_;  // of a visited node, in the observation
};

}  // namespace tracebias
