#pragma once

// Probes that pick edges or nodes independently of where they lie. Each costs
// O(nodes + edges).

#include "probes/probe.h"

namespace tracebias {

// All nodes, and each edge with probability p.
class EdgesProbe : public Probe {
 public:
  explicit EdgesProbe(double p) : p_(p) {}
  explicit EdgesProbe(const Settings& settings) : p_(settings.number("p")) {}
  void explore(Graph& graph, Rng& rng, Observation& seen) override;
  std::optional<Response> response(
      std::optional<double> /*drawn*/) const override {
    return Response{{{1, p_}}};
  }
  double p() const { return p_; }

 private:
  double p_;
};

// Each node with probability p, and the edges among them.
class NodesProbe : public Probe {
 public:
  explicit NodesProbe(const Settings& settings) : p_(settings.number("p")) {}
  void explore(Graph& graph, Rng& rng, Observation& seen) override;
  std::optional<Response> response(std::optional<double> drawn) const override {
    return Response{{{drawn.value_or(p_), drawn.value_or(p_)}}};
  }

 private:
  double p_;
};

// All nodes, and the edges whose ends' exponential fitnesses pass a threshold.
class ThresholdProbe : public Probe {
 public:
  explicit ThresholdProbe(const Settings& settings)
      : threshold_(settings.number("threshold")) {}
  void explore(Graph& graph, Rng& rng, Observation& seen) override;
  double threshold() const { return threshold_; }

 private:
  double threshold_;
  Buffer<double> fitness_;
};

// All nodes, and each edge with the probability that the user's kernel gives.
class HiddenProbe : public Probe {
 public:
  explicit HiddenProbe(const Settings& settings) : settings_(settings) {}
  void explore(Graph& graph, Rng& rng, Observation& seen) override;
  const Settings& settings() const { return settings_; }

 private:
  const Settings& settings_;
};

}  // namespace tracebias
