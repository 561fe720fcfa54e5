#pragma once

#include <map>
#include <memory>
#include <string>

#include "support/settings.h"

namespace tracebias {

// Finds the class behind a kind of model or probe. Each class adds itself in
// its own file.
template <class Base>
class Registry {
 public:
  template <class Derived>
  static bool add(const char* kind) noexcept {
    makers()[kind] = [](const Settings& settings) -> std::unique_ptr<Base> {
      return std::make_unique<Derived>(settings);
    };
    return true;
  }

  static std::unique_ptr<Base> make(const Settings& settings) {
    return makers().at(settings.kind)(settings);
  }

 private:
  using Maker = std::unique_ptr<Base> (*)(const Settings&);

  static std::map<std::string, Maker>& makers() {
    static std::map<std::string, Maker> by_kind;
    return by_kind;
  }
};

}  // namespace tracebias
