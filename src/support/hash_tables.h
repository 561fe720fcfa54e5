#pragma once

// Boost's open-addressing tables, counted against the memory limit.

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cstdint>

#include "support/memory.h"

namespace tracebias {

template <class Key, class Hash = boost::hash<Key>,
          class Equal = std::equal_to<Key>>
using HashSet =
    boost::unordered_flat_set<Key, Hash, Equal, CountedAllocator<Key>>;

template <class Key, class Value>
using HashMap =
    boost::unordered_flat_map<Key, Value, boost::hash<Key>, std::equal_to<Key>,
                              CountedAllocator<std::pair<const Key, Value>>>;

// Two numbers from 0 up as one key, which sorts by the first.
inline std::uint64_t pair_key(int first, int second) {
  return static_cast<std::uint64_t>(first) << 32 |
         static_cast<std::uint32_t>(second);
}

}  // namespace tracebias
