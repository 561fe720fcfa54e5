#pragma once

#include <cstdint>

#include "random/rng.h"

namespace tracebias {

// Preferential attachment as an urn. A node's weight is `appeal` plus the
// links that have landed on it, so a draw either copies an earlier landing or
// takes a node uniformly.
struct UrnDraw {
  bool copies;
  std::int64_t landing;  // 0 unless it copies, so it is always safe to read
  std::int64_t node;     // 0 if it copies
};

class Urn {
 public:
  explicit Urn(double appeal) : appeal_(appeal), inverse_(1 / appeal) {}

  double weight(std::int64_t landings, std::int64_t nodes) const {
    return static_cast<double>(landings) + appeal_ * static_cast<double>(nodes);
  }

  // Free of branches, which would be mispredicted half the time.
  UrnDraw draw(std::int64_t landings, std::int64_t nodes, Rng& rng) const {
    const double place = rng.uniform() * weight(landings, nodes);
    const double past_landings = place - static_cast<double>(landings);
    const bool copies = past_landings < 0;
    const std::int64_t mask = -static_cast<std::int64_t>(copies);
    const double scaled = past_landings * inverse_;
    const auto node = static_cast<std::int64_t>(scaled > -1 ? scaled : -1);
    return {copies, static_cast<std::int64_t>(place) & mask,
            (node < nodes ? node : nodes - 1) & ~mask};
  }

 private:
  double appeal_;
  double inverse_;
};

}  // namespace tracebias
