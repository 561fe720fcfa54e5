#pragma once

#include <cstddef>
#include <new>
#include <string>
#include <utility>
#include <vector>

namespace tracebias {

// The cap on this process's addresses, as `ulimit -v` sets it.
double address_space();

// The smaller of the machine's memory and this process's address space.
double available_memory();

double memory_limit();
void set_memory_limit(double bytes);

// Refuses, naming `what`, if an estimate of `bytes` is over the limit.
void require_memory(double bytes, const std::string& what);

// First touches of fresh memory dominate the generators; huge pages make
// them several times cheaper. Does nothing where the system has none.
void advise_huge_pages(void* memory, std::size_t bytes);

void* allocate_counted(std::size_t bytes);
void release_counted(void* memory, std::size_t bytes) noexcept;

// Counts against the memory limit, so that a sample far above its estimate is
// refused too, and leaves new elements uninitialised.
template <class T>
struct CountedAllocator {
  using value_type = T;

  CountedAllocator() = default;
  template <class U>
  explicit CountedAllocator(const CountedAllocator<U>& /*other*/) {}

  T* allocate(std::size_t size) {
    return static_cast<T*>(allocate_counted(size * sizeof(T)));
  }
  void deallocate(T* memory, std::size_t size) noexcept {
    release_counted(memory, size * sizeof(T));
  }
  template <class U>
  void construct(U* place) {
    ::new (static_cast<void*>(place)) U;
  }
  bool operator==(const CountedAllocator& /*other*/) const { return true; }
  bool operator!=(const CountedAllocator& /*other*/) const { return false; }
};

// The container for anything that grows with the network.
template <class T>
using Buffer = std::vector<T, CountedAllocator<T>>;

inline void prefetch(const void* address) { __builtin_prefetch(address); }

}  // namespace tracebias
