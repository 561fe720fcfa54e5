#pragma once

#include <xoshiro.h>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace tracebias {

// Each stage of a replicate draws from its own stream.
enum class Stage : std::uint8_t {
  kModel,
  kProbe,
  kSkipping,
  kResample,
  kFit,
  kStandIn
};

// Layers of equal area under exp(-x). The lowest takes in the tail.
struct Ziggurat {
  static constexpr std::size_t kLayers = 256;
  std::array<double, kLayers + 1> width{};
  std::array<double, kLayers + 1> height{};

  Ziggurat() noexcept {
    constexpr double kTailStart = 7.69711747013104972;
    width[0] = kTailStart + 1;
    width[1] = kTailStart;
    height[1] = std::exp(-kTailStart);
    for (std::size_t i = 2; i <= kLayers; ++i) {
      height[i] = height[i - 1] + width[0] * height[1] / width[i - 1];
      width[i] = i < kLayers ? -std::log(height[i]) : 0;
    }
  }
};

inline const Ziggurat kZiggurat;

class Rng {
 public:
  Rng(double seed, std::uint64_t replicate, Stage stage)
      : engine_(mix(mix(mix(static_cast<std::int64_t>(seed)) ^ replicate) ^
                    static_cast<std::uint64_t>(stage))) {}

  std::uint64_t bits() { return engine_(); }

  // In [0, 1), from the upper bits, which are this generator's best.
  double uniform() { return to_uniform(bits()); }
  // In (0, 1), for logarithms and quantile functions.
  double open_uniform() {
    return (static_cast<double>(static_cast<std::int64_t>(bits() >> 12)) +
            0.5) *
           0x1p-52;
  }
  bool chance(double p) { return uniform() < p; }
  // Marsaglia and Tsang's (2000) ziggurat: about 98% of draws need no
  // logarithm.
  double exponential() {
    while (true) {
      const std::uint64_t word = bits();
      const std::size_t layer = (word >> 3) % Ziggurat::kLayers;
      const double x = to_uniform(word) * kZiggurat.width[layer];
      if (x < kZiggurat.width[layer + 1]) return x;
      if (layer == 0) return kZiggurat.width[1] - std::log(open_uniform());
      const double low = kZiggurat.height[layer];
      if (low + uniform() * (kZiggurat.height[layer + 1] - low) < std::exp(-x))
        return x;
    }
  }

  // In [0, size). The bias is below size / 2^53.
  std::size_t below(std::size_t size) {
    return static_cast<std::int64_t>(
        uniform() * static_cast<double>(static_cast<std::int64_t>(size)));
  }

 private:
  static double to_uniform(std::uint64_t word) {
    return static_cast<double>(static_cast<std::int64_t>(word >> 11)) * 0x1p-53;
  }

  // SplitMix64's step: it makes neighbouring seeds unrelated.
  static std::uint64_t mix(std::uint64_t z) {
    z += 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31);
  }

  // Final, so that the library's virtual calls are inlined.
  struct Engine final : dqrng::xoshiro256plus {
    explicit Engine(std::uint64_t seed) : dqrng::xoshiro256plus(seed) {}
  };
  Engine engine_;
};

// The number of failures before each success, in trials of probability p > 0.
class Gaps {
 public:
  explicit Gaps(double p) : scale_(p < 1 ? -1 / std::log1p(-p) : 0) {}

  std::int64_t next(Rng& rng) const {
    constexpr double kBeyondAnyRange = 0x1p62;
    const double gap = rng.exponential() * scale_;
    return static_cast<std::int64_t>(gap < kBeyondAnyRange ? gap
                                                           : kBeyondAnyRange);
  }

 private:
  double scale_;
};

}  // namespace tracebias
