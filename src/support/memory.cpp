#include "support/memory.h"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <limits>

#include "support/error.h"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace tracebias {
namespace {

constexpr std::size_t kHugePage = std::size_t{1} << 21;

std::atomic<double> limit{std::numeric_limits<double>::infinity()};
std::atomic<std::size_t> bytes_in_use{0};

bool is_large(std::size_t bytes) { return bytes >= kHugePage / 2; }

std::size_t padded(std::size_t bytes) {
  return is_large(bytes) ? (bytes + kHugePage - 1) & ~(kHugePage - 1) : bytes;
}

}  // namespace

double address_space() {
#ifdef _WIN32
  return std::numeric_limits<double>::infinity();
#else
  rlimit cap{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &cap);
  return static_cast<double>(cap.rlim_cur);
#endif
}

double available_memory() {
#ifdef _WIN32
  MEMORYSTATUSEX status;
  status.dwLength = sizeof(status);
  GlobalMemoryStatusEx(&status);
  return static_cast<double>(status.ullTotalPhys);
#else
  const double physical = static_cast<double>(sysconf(_SC_PHYS_PAGES)) *
                          static_cast<double>(sysconf(_SC_PAGESIZE));
  return std::min(physical, address_space());
#endif
}

double memory_limit() { return limit; }

void set_memory_limit(double bytes) { limit = bytes; }

void require_memory(double bytes, const std::string& what) {
  if (bytes <= limit) return;
  throw tracebias_error(
      what + " would take about " + show_bytes(bytes) +
      " of memory, and the limit is " + show_bytes(limit) +
      ". Use a smaller network, or see ?tracebias_limits to move the limit.");
}

void advise_huge_pages([[maybe_unused]] void* memory,
                       [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  const std::size_t lead =
      -reinterpret_cast<std::uintptr_t>(memory) % kHugePage;
  if (bytes < lead + kHugePage) return;
  madvise(static_cast<char*>(memory) + lead, (bytes - lead) & ~(kHugePage - 1),
          MADV_HUGEPAGE);
#endif
}

void* allocate_counted(std::size_t bytes) {
  if (!is_large(bytes)) return ::operator new(bytes);
  require_memory(static_cast<double>(bytes_in_use + bytes), "This sample");
  void* memory = ::operator new (padded(bytes), std::align_val_t{kHugePage});
  bytes_in_use += bytes;
  advise_huge_pages(memory, padded(bytes));
  return memory;
}

void release_counted(void* memory, std::size_t bytes) noexcept {
  if (is_large(bytes)) {
    bytes_in_use -= bytes;
    ::operator delete (memory, std::align_val_t{kHugePage});
  } else {
    ::operator delete(memory);
  }
}

}  // namespace tracebias
