#pragma once

// Could a model, seen through a probe, have given these degrees? Data and
// simulations are reduced to a few summaries, and the data's distance from the
// centre of them all is ranked among the simulations'. They are treated alike,
// so under the model every rank is equally likely. Main thread only.

#include <functional>

#include "ensemble/sampler.h"

namespace tracebias {

struct Comparand {
  Counts degrees;     // the positive ones
  double replicates;  // that they pool
};

// Makes data sets like the user's.
struct Simulator {
  Experiment experiment;
  std::size_t pooled;  // replicates in a set
  int threads;
  std::function<void(double)> report;  // so many more sets are done

  // The same number of sets always has the same random numbers.
  std::vector<Comparand> draw(std::size_t sets) const;
};

class Summaries {
 public:
  // Shares are taken at degrees that the data and simulations together reach.
  // `scores` add the mean of each function of degree.
  Summaries(const Comparand& data, const std::vector<Comparand>& simulated,
            std::vector<std::function<double(double)>> scores = {});

  // Empty for an exploration that died out, which says nothing about data that
  // did not.
  Numbers of(const Comparand& set) const;

 private:
  double fewest_nodes_;
  Numbers cuts_;
  std::vector<std::function<double(double)>> scores_;
};

struct Verdict {
  double distance;  // the data's squared Mahalanobis distance
  double p_value;
};

struct ModelTest {
  Verdict verdict;
  std::vector<Counts> lived;  // the simulations that did not die out
};

ModelTest test_model(const Comparand& data, const Simulator& simulator,
                     std::size_t sets);

}  // namespace tracebias
