#include "theory/ba_tree.h"

#include <algorithm>
#include <cmath>

#include "degree_laws/no_theory.h"
#include "numeric/special.h"
#include "support/interrupt.h"

namespace tracebias {
namespace {

// Fine enough for the finite network, not the grid, to set the error.
constexpr double kAgeStep = 0.15;
constexpr std::size_t kTimesPerGeneration = 12;
constexpr std::size_t kMostGenerations = 150;
constexpr double kSettled = 1e-5;

}  // namespace

BaTree::BaTree(double nodes, double m, double gamma, double p)
    : m_(m), appeal_(m * (gamma - 2)), p_(p) {
  const double chi = 1 / (gamma - 1);
  const int cells = static_cast<int>(std::ceil(std::log(nodes) / kAgeStep));
  const double step = std::log(nodes) / cells;
  for (int cell = 0; cell < cells; ++cell) {
    const double x = std::exp((cell + 0.5 - cells) * step);
    const auto gap = [&](double power) {
      return 2 * std::pow(x, power) * std::sinh(power * step / 2);
    };
    width_.push_back(gap(1));
    pull_.push_back(std::pow(x, chi));
    pull_gap_.push_back(gap(chi));
    mass_.push_back(std::pow(x, 1 - chi));
    mass_gap_.push_back(gap(1 - chi));
    // The hub stands for all the strength that is older than the grid.
    to_hub_.push_back(std::pow(nodes * x, chi - 1));
  }
}

double BaTree::unreached(const Links& links, std::size_t cell) const {
  return std::pow(1 - links.out[cell], m_) *
         std::pow(1 + links.in[cell], -appeal_);
}

// One generation on. An older neighbour is stronger for having been chosen, and
// a younger one has a link fewer.
BaTree::Links BaTree::advance(const Links& before, double hub_done) const {
  const std::size_t cells = width_.size();
  Links after{Numbers(cells), Numbers(cells)};
  Numbers missed(cells);
  double older = 0;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    missed[cell] = unreached(before, cell);
    const double own =
        mass_gap_[cell] * (1 - missed[cell] / (1 + before.in[cell]));
    after.out[cell] =
        p_ * std::min(1 - 1e-12, hub_done * to_hub_[cell] +
                                     (older + own / 2) / mass_[cell]);
    older += own;
  }
  double younger = 0;
  for (std::size_t cell = cells; cell-- > 0;) {
    const double own =
        pull_gap_[cell] * (1 - missed[cell] / (1 - before.out[cell]));
    after.in[cell] = p_ * (younger + own / 2) / pull_[cell];
    younger += own;
  }
  return after;
}

double BaTree::share() const {
  Links links{Numbers(width_.size(), 0.0), Numbers(width_.size(), 0.0)};
  double share = 0;
  for (std::size_t generation = 0; generation < kMostGenerations;
       ++generation) {
    links = advance(links, 1);
    const double before = share;
    share = 0;
    for (std::size_t cell = 0; cell < width_.size(); ++cell)
      share += width_[cell] * (1 - unreached(links, cell));
    if (share - before < kSettled * share) return share;
  }
  throw NoTheory("the tree is too near to dying out");
}

// A child's place in its generation is its parent's in the one before, so time
// is continuous, and the hub's children are spread evenly over the first unit.
std::vector<BaTree::Links> BaTree::history() const {
  const Links none{Numbers(width_.size(), 0.0), Numbers(width_.size(), 0.0)};
  std::vector<Links> links{none};
  for (std::size_t time = 1; time < kMostGenerations * kTimesPerGeneration;
       ++time) {
    const bool is_first = time <= kTimesPerGeneration;
    const Links before = is_first ? none : links[time - kTimesPerGeneration];
    links.push_back(advance(
        before,
        is_first ? static_cast<double>(time) / kTimesPerGeneration : 1));
    if (links.back().out.back() - before.out.back() <
        kSettled * before.out.back())
      break;
  }
  return links;
}

// Adds the chance that no link has brought the search yet, and that so many of
// the free ones become children: binomial out, and negative binomial in.
void BaTree::add_children(const Links& links, std::size_t cell, double free_out,
                          double free_in, double weight, const Wanted& wanted,
                          Numbers& sums) const {
  const double base = 1 + links.in[cell] + free_in;
  const double ratio = free_in / base;
  const double log_ratio = std::log(ratio);
  const double rest = std::max(1e-12, 1 - links.out[cell] - free_out);
  const double log_start = m_ * std::log(rest) - appeal_ * std::log(base);
  for (std::size_t i = 0; i < sums.size(); ++i) {
    double in = wanted.degrees[i] - 1;
    if (in < 0) continue;
    double term = std::exp(log_start + in * log_ratio + wanted.log_ways[i]);
    for (int out = 0; out <= m_ && in >= 0 && term > 0; ++out, --in) {
      sums[i] += weight * term;
      term *= (m_ - out) / (out + 1) * free_out / rest * in /
              (ratio * (appeal_ + in - 1));
    }
  }
}

Numbers BaTree::degrees(const Numbers& values) const {
  const std::vector<Links> links = history();
  Wanted wanted{values, {}};
  for (const double k : values)
    wanted.log_ways.push_back(k < 1 ? 0
                                    : log_gamma(appeal_ + k - 1) -
                                          log_gamma(appeal_) - log_gamma(k));
  Numbers sums(values.size(), 0.0);
  for (std::size_t time = 1; time < links.size(); ++time) {
    // A neighbour becomes a child unless others reach it within two
    // generations.
    const std::size_t late =
        std::min(links.size() - 1, time + 2 * kTimesPerGeneration);
    for (std::size_t cell = 0; cell < width_.size(); ++cell) {
      if (unreached(links[time - 1], cell) - unreached(links[time], cell) <
          1e-6)
        continue;
      const double free_out = std::max(
          0.0, p_ - (links[late - 1].out[cell] + links[late].out[cell]) / 2);
      const double free_in = std::max(
          1e-9, p_ * (1 / pull_[cell] - 1) -
                    (links[late - 1].in[cell] + links[late].in[cell]) / 2);
      add_children(links[time - 1], cell, free_out, free_in, width_[cell],
                   wanted, sums);
      add_children(links[time], cell, free_out, free_in, -width_[cell], wanted,
                   sums);
    }
    check_interrupt();
  }
  return sums;
}

}  // namespace tracebias
