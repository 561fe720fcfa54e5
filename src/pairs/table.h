#pragma once

// The one table of formulas and fast paths: all that is special about one model
// under one probe. No other file tells the kinds of probe apart.

#include "ensemble/sampler.h"
#include "theory/theory.h"

namespace tracebias {

// With no probe, the theory is that of the whole network. The result refers to
// both arguments.
Theory find_theory(const Model& model, const Probe* probe);

// A fast path if there is one, or else the plain sampler.
std::unique_ptr<Sampler> make_sampler(const Experiment& experiment);

}  // namespace tracebias
