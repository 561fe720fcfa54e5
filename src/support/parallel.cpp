#include "support/parallel.h"

#include <Rcpp/Lightest>
#include <RcppThread/ThreadPool.hpp>
#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <vector>

#include "support/interrupt.h"

namespace tracebias {
namespace {

struct Cancelled {};

// Null on R's own thread.
thread_local const std::atomic<bool>* cancel_flag = nullptr;

// RcppThread pins the workers of every pool to the first cores, so two R
// processes would share those and leave the rest idle. This undoes it.
class CoreSet {
#ifdef __linux__
 public:
  CoreSet() { sched_getaffinity(0, sizeof(cores_), &cores_); }
  void adopt() const { sched_setaffinity(0, sizeof(cores_), &cores_); }

 private:
  cpu_set_t cores_{};
#else
 public:
  void adopt() const {}
#endif
};

void wait_interruptibly(const std::future<void>& result) {
  while (result.wait_for(std::chrono::milliseconds(50)) !=
         std::future_status::ready) {
    check_interrupt();
  }
}

}  // namespace

void check_interrupt() {
  if (cancel_flag == nullptr) {
    Rcpp::checkUserInterrupt();
  } else if (*cancel_flag) {
    throw Cancelled{};
  }
}

void parallel_for(std::size_t items, int threads,
                  const std::function<void(std::size_t, int)>& task) {
  std::atomic<std::size_t> next{0};
  // Runs of items keep threads off each other's cache lines when items are
  // tiny.
  const std::size_t run = 1 + items / (256 * static_cast<std::size_t>(threads));
  const auto take_items = [&](int thread) {
    for (std::size_t first = 0; (first = next.fetch_add(run)) < items;) {
      for (std::size_t item = first; item < std::min(items, first + run);
           ++item) {
        check_interrupt();
        task(item, thread);
      }
    }
  };
  if (threads <= 1 || items <= 1) return take_items(0);

  const CoreSet cores;
  std::atomic<bool> cancelled{false};
  std::exception_ptr failure;
  const auto work = [&](int thread) {
    cores.adopt();
    cancel_flag = &cancelled;
    try {
      take_items(thread);
    } catch (...) {
      if (!cancelled.exchange(true)) failure = std::current_exception();
    }
  };

  // A pool a call, since a lasting one would not survive a fork. Its
  // destructor joins the workers, also when an interrupt unwinds past it.
  RcppThread::ThreadPool pool(threads);
  try {
    std::vector<std::future<void>> results;
    results.reserve(threads);
    for (int thread = 0; thread < threads; ++thread) {
      results.push_back(pool.pushReturn(work, thread));
    }
    for (const auto& result : results) wait_interruptibly(result);
  } catch (...) {
    cancelled = true;
    throw;
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace tracebias
