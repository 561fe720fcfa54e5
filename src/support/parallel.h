#pragma once

#include <cstddef>
#include <functional>

namespace tracebias {

// Calls task(item, thread) for each item in [0, items), where thread is in
// [0, threads). One thread means the caller's own, so the task may call R.
// The first error stops the other threads and is rethrown here.
void parallel_for(std::size_t items, int threads,
                  const std::function<void(std::size_t, int)>& task);

}  // namespace tracebias
