#include "graph/numbering.h"

#include <algorithm>
#include <bitset>
#include <cstdint>

namespace tracebias {
namespace {

template <class Visit>
void for_each_end(EdgeView edges, Visit visit) {
  for_each_index(edges.size, [&](std::size_t e) {
    visit(edges.from[e]);
    visit(edges.to[e]);
  });
}

// Which of 64 consecutive integers occur, and how many occur before them.
struct Word {
  std::uint64_t bits;
  Node before;
};

}  // namespace

Buffer<int> number_nodes(EdgeView named, EdgeList& edges) {
  Buffer<int> names;
  const auto renumber = [&](auto number_of) {
    edges.reset(static_cast<Node>(names.size()),
                static_cast<double>(named.size));
    for_each_index(named.size, [&](std::size_t e) {
      edges.add(number_of(named.from[e]), number_of(named.to[e]));
    });
  };
  std::int64_t lowest = named.size > 0 ? named.from[0] : 0;
  std::int64_t highest = lowest;
  for_each_end(named, [&](std::int64_t name) {
    lowest = std::min(lowest, name);
    highest = std::max(highest, name);
  });

  const auto word_count = static_cast<std::size_t>((highest - lowest) / 64 + 1);
  if (word_count > 4 * named.size) {  // too scattered for a table
    for_each_end(named, [&](int name) { names.push_back(name); });
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    renumber([&](int name) {
      return std::lower_bound(names.begin(), names.end(), name) - names.begin();
    });
    return names;
  }

  Buffer<Word> words(word_count, Word{0, 0});
  const auto bit = [&](int name) {
    return std::uint64_t{1} << ((name - lowest) & 63);
  };
  for_each_end(
      named, [&](int name) { words[(name - lowest) >> 6].bits |= bit(name); });
  for_each_index(word_count, [&](std::size_t i) {
    words[i].before = static_cast<Node>(names.size());
    for (std::uint64_t left = words[i].bits; left != 0; left &= left - 1) {
      names.push_back(static_cast<int>(
          lowest + static_cast<std::int64_t>(64 * i) + __builtin_ctzll(left)));
    }
  });
  renumber([&](int name) {
    const Word word = words[(name - lowest) >> 6];
    return word.before +
           static_cast<Node>(
               std::bitset<64>(word.bits & (bit(name) - 1)).count());
  });
  return names;
}

}  // namespace tracebias
