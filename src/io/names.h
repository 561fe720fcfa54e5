#pragma once

#include <cstdint>
#include <string_view>

#include "support/hash_tables.h"

namespace tracebias {

// Numbers distinct texts from 0, in the order of their first appearance.
class NameIndex {
 public:
  int add(std::string_view text);
  std::size_t size() const { return start_.size() - 1; }
  std::string_view name(std::size_t i) const {
    return {letters_.data() + start_[i], start_[i + 1] - start_[i]};
  }

 private:
  // The table holds numbers, and is searched by text. Keeping the hash spares
  // reading every name again as the table grows.
  struct Entry {
    std::uint32_t hash;
    int number;
  };
  struct Query {
    std::uint32_t hash;
    std::string_view text;
    const NameIndex& index;
  };
  struct Hash {
    using is_transparent = void;
    template <class Key>
    std::size_t operator()(const Key& key) const {
      return key.hash;
    }
  };
  struct Equal {
    using is_transparent = void;
    bool operator()(Entry a, Entry b) const { return a.number == b.number; }
    bool operator()(const Query& query, Entry entry) const {
      return query.hash == entry.hash &&
             query.text == query.index.name(entry.number);
    }
  };

  HashSet<Entry, Hash, Equal> entries_;
  Buffer<char> letters_;
  Buffer<std::size_t> start_{0};
};

// Ids as a file gives them. A plain whole number stands for itself, since most
// ids are such and looking them up would take most of the time. Other text has
// a negative code.
class Ids {
 public:
  int code(std::string_view id);
  bool are_numbers() const { return texts_.size() == 0; }

  // Turns codes into positions, from 1, among the names, which grow as needed.
  void to_positions(Buffer<int>& codes);
  std::size_t size() const { return order_.size(); }
  std::string_view name(std::size_t i) const { return texts_.name(order_[i]); }

 private:
  NameIndex texts_;
  Buffer<int> position_;  // by text; 0 until it has one
  Buffer<int> order_;
};

}  // namespace tracebias
