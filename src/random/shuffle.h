#pragma once

#include <utility>

#include "random/rng.h"

namespace tracebias {

// Puts each run of siblings in random order, with no branch. Item i is in the
// run of the one before it if is_sibling(i).
template <class Item, class IsSibling>
void shuffle_siblings(Item* items, std::size_t size, Rng& rng,
                      IsSibling is_sibling) {
  std::size_t elder_siblings = 0;
  for (std::size_t i = 1; i < size; ++i) {
    elder_siblings =
        (elder_siblings + 1) * static_cast<std::size_t>(is_sibling(i));
    std::swap(items[i], items[i - rng.below(elder_siblings + 1)]);
  }
}

// One step of Fisher and Yates: moves a random item from i on to place i.
template <class Items>
auto draw_next(Items& items, std::size_t i, Rng& rng) {
  std::swap(items[i], items[i + rng.below(items.size() - i)]);
  return items[i];
}

}  // namespace tracebias
