#pragma once

#include <stdexcept>

namespace tracebias {

// Thrown, with the reason, where no formula applies.
class NoTheory : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace tracebias
