#pragma once

#include <cmath>
#include <cstdint>

#include "random/rng.h"
#include "support/interrupt.h"
#include "support/memory.h"

namespace tracebias {

// Preferential attachment as an urn. A node's weight is `appeal` plus the
// links that have landed on it, so a draw either copies an earlier landing or
// takes a node uniformly.
class Urn {
 public:
  explicit Urn(double appeal) : appeal_(appeal), inverse_(1 / appeal) {}

  double weight(std::int64_t landings, std::int64_t nodes) const {
    return static_cast<double>(landings) + appeal_ * static_cast<double>(nodes);
  }

  // A node, or ~i for "the same as landing i". Free of branches, which would be
  // mispredicted half the time.
  int draw(std::int64_t landings, std::int64_t nodes, Rng& rng) const {
    const double place = rng.uniform() * weight(landings, nodes);
    const double past_landings = place - static_cast<double>(landings);
    const auto landing = static_cast<std::int64_t>(place);
    const std::int64_t copies = (landing - landings) >> 63;  // all ones or none
    const double positive_part = (past_landings + std::abs(past_landings)) / 2;
    const auto node = static_cast<std::int64_t>(positive_part * inverse_);
    return static_cast<int>((~landing & copies) |
                            (node < nodes ? node : nodes - 1));
  }

  // Where to read the node of draw i: at the landing it copies, or in place.
  static int source(const int* draws, std::size_t i) {
    const int copies = draws[i] >> 31;
    return (~draws[i] & copies) | (static_cast<int>(i) & ~copies);
  }

  // Replaces every copy by its node. Done last, the cache misses can overlap.
  static void resolve(int* draws, std::size_t size) {
    constexpr std::size_t kAhead = 128;
    for_each_index(size, [=](std::size_t i) {
      if (i + kAhead < size) prefetch(draws + source(draws, i + kAhead));
      draws[i] = draws[source(draws, i)];
    });
  }

 private:
  double appeal_;
  double inverse_;
};

}  // namespace tracebias
