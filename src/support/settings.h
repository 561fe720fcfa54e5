#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "support/numbers.h"

namespace tracebias {

struct EdgeView;
class Subgraph;

// The arguments of a model or probe, which its R constructor has checked.
struct Settings {
  std::string kind;  // empty for "no probe", and for a fixed network
  std::map<std::string, Numbers> numbers;
  std::map<std::string, std::string> words;
  std::vector<Settings> steps;  // of a chain

  // The user's own functions. They call R, so they need the main thread.
  std::function<Numbers(const Numbers&)> fitness;
  std::function<Numbers(const Numbers&, const Numbers&)> kernel;
  std::function<void(const EdgeView&, int seed, Subgraph&)> sampler;

  bool exists() const { return !kind.empty(); }
  bool calls_r() const {
    return kernel || sampler ||
           std::any_of(steps.begin(), steps.end(),
                       [](const Settings& step) { return step.calls_r(); });
  }
  bool has(const std::string& name) const { return numbers.count(name) > 0; }
  double number(const std::string& name) const {
    return numbers.at(name).at(0);
  }
  double number_or(const std::string& name, double otherwise) const {
    return has(name) ? number(name) : otherwise;
  }
  const std::string& word(const std::string& name) const {
    return words.at(name);
  }
};

}  // namespace tracebias
