#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "support/interrupt.h"
#include "support/numbers.h"

namespace tracebias {

// Distinct degrees in increasing order, and how often each occurs.
struct Counts {
  Numbers degree;
  Numbers count;

  std::size_t size() const { return degree.size(); }
  double total() const { return tracebias::total(count); }
  double sum() const { return dot(degree, count); }

  // The mean of function(degree) over the nodes, with 0 for those of degree 0.
  template <class Function>
  double mean(Function function) const {
    double weighted = 0;
    for (std::size_t i = 0; i < size(); ++i) {
      if (degree[i] > 0) weighted += count[i] * function(degree[i]);
    }
    return weighted / total();
  }

  void append(double value, double times) {
    degree.push_back(value);
    count.push_back(times);
  }
  Counts between(double lowest, double highest) const {
    Counts part;
    for (std::size_t i = 0; i < size(); ++i) {
      if (degree[i] >= lowest && degree[i] <= highest)
        part.append(degree[i], count[i]);
    }
    return part;
  }
};

// Gathers degrees in any order, with no vector as long as the largest. Counts
// are whole and below 2^53, so the order of additions never changes a sum.
class Tally {
 public:
  void add(double degree, double times = 1) {
    if (degree >= kDenseDegrees) {
      sparse_.emplace_back(degree, times);
      if (sparse_.size() > 2 * merged_ + kUnmerged) merge_sparse();
      return;
    }
    const auto index = static_cast<std::size_t>(degree);
    if (index >= dense_.size()) dense_.resize(index + 1, 0.0);
    dense_[index] += times;
  }
  void add(const Counts& counts) {
    for (std::size_t i = 0; i < counts.size(); ++i) {
      add(counts.degree[i], counts.count[i]);
    }
  }
  void add(const Tally& other) {
    if (dense_.size() < other.dense_.size())
      dense_.resize(other.dense_.size(), 0.0);
    for (std::size_t degree = 0; degree < other.dense_.size(); ++degree)
      dense_[degree] += other.dense_[degree];
    for (const auto& [degree, times] : other.sparse_) add(degree, times);
  }
  // Adds degree_at(i), a whole number from 0 up, for each i below `size`.
  template <class DegreeAt>
  void add_each(std::size_t size, DegreeAt degree_at) {
    // Most degrees are equal, and one counter would make each increment wait
    // for the last. Several lanes let them overlap.
    constexpr std::size_t kLanes = 4;
    constexpr int kCommon = 128;
    std::array<std::array<std::uint64_t, kLanes>, kCommon> common{};
    for_each_index(size, [&](std::size_t i) {
      const auto degree = degree_at(i);
      if (degree < kCommon) {
        ++common[static_cast<int>(degree)][i % kLanes];
      } else {
        add(degree);
      }
    });
    for (int degree = kCommon - 1; degree >= 0; --degree) {
      const auto times = std::accumulate(
          common[degree].begin(), common[degree].end(), std::uint64_t{0});
      if (times > 0) add(degree, static_cast<double>(times));
    }
  }
  void add_each(const int* degrees, std::size_t size) {
    add_each(size, [degrees](std::size_t i) { return degrees[i]; });
  }

  Counts counts() const;
  void clear() {
    dense_.clear();
    sparse_.clear();
    merged_ = 0;
  }

 private:
  using Entries = std::vector<std::pair<double, double>>;  // degree and count
  static constexpr double kDenseDegrees = 2048;
  static constexpr std::size_t kUnmerged = std::size_t{1} << 17;

  static void merge(Entries& entries);
  void merge_sparse() {
    merge(sparse_);
    merged_ = sparse_.size();
  }

  std::vector<double> dense_;
  Entries sparse_;
  std::size_t merged_ = 0;  // the size of sparse_ when it last had no repeats
};

}  // namespace tracebias
