#pragma once

// From what a probe saw to the true degree distribution. Main thread only.
// vignette("your-network") has the method. R turns the errors into a band and a
// status.

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "probes/probe.h"
#include "recovery/degree_bins.h"

namespace tracebias {

// All that recovery may look at: the observation, or only its degrees.
struct Sample {
  Counts degrees;
  std::optional<EdgeView> edges;
  Records records;              // of those edges and their nodes
  Buffer<Node> roots;           // where each source stands, if that is known
  std::optional<double> nodes;  // of the whole network
  // Whether the probe sets the share of the nodes seen, which then says nothing
  // of the network.
  bool is_share_fixed = false;
  // Of the edges seen, also where `edges` is left out.
  std::optional<double> edge_count;
};

// A node's true degree: exp(E log(k + 1)) - 1, which errs least in the log, and
// a 95% interval.
struct DegreeGuess {
  double degree;
  double lower;
  double upper;
};

// What the method estimated for a stand-in, and the truth.
struct Trial {
  Counts estimate;
  Counts truth;
  double weight;
};

struct Recovery {
  const char* method = "formula";
  // If this is not empty, it says why the sample cannot tell, and the rest
  // means nothing.
  std::string limit;
  Counts counts;     // of the positive true degrees
  double nodes = 0;  // with those that have no edge
  // Where the edges seen tell it better than `counts`: the mean degree, and the
  // standard error of its log if the size were known.
  std::optional<double> mean_degree;
  double mean_degree_error = 0;
  // How far the data are from all that the probe could have given. Past 1, they
  // contradict it.
  double misfit = 0;
  bool has_false_edges = false;

  // The class of each node of the observation, or nothing if all have class 0.
  Buffer<int> classes;
  // By class and degree seen.
  std::map<std::pair<int, double>, DegreeGuess> guesses;

  // A formula's errors are independent changes to the log of the nodes in each
  // bin, each of one standard error. A simulation's are those of its trials.
  Numbers bin_starts;
  std::vector<Numbers> deviations;
  std::vector<Trial> trials;
};

struct RecoveryJob {
  Settings probe;                // as it explores a stand-in
  std::function<double()> seed;  // called only if random numbers are needed
  double stand_in_nodes;
  double stand_ins;  // how many to try
  int threads;
  std::function<void(double)> report;  // a further share of the work is done
};

// For a probe that has a Response, one that has a VisitLaw, and any other.
Recovery recover_by_response(const Sample& sample, const Probe& probe);
Recovery recover_by_visits(const Sample& sample, VisitLaw law);
Recovery recover_by_simulation(const Sample& sample, const RecoveryJob& job);

// By the best way that the probe allows.
Recovery recover(const Sample& sample, const RecoveryJob& job);

}  // namespace tracebias
