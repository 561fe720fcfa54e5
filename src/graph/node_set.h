#pragma once

#include <cstdint>

#include "graph/edge_list.h"

namespace tracebias {

// A bit a node, small enough to stay in the cache.
class NodeSet {
 public:
  void reset(Node nodes) { words_.assign(word(nodes) + 1, 0); }
  bool has(Node node) const { return (words_[word(node)] & bit(node)) != 0; }
  void prefetch_for(Node node) const { prefetch(&words_[word(node)]); }
  void add(Node node) { words_[word(node)] |= bit(node); }

 private:
  static std::size_t word(Node node) {
    return static_cast<std::uint32_t>(node) / 64;
  }
  static std::uint64_t bit(Node node) {
    return std::uint64_t{1} << (static_cast<std::uint32_t>(node) % 64);
  }

  Buffer<std::uint64_t> words_;
};

}  // namespace tracebias
