#pragma once

#include "fit/power_law.h"
#include "fit/tail_index.h"

namespace tracebias {

struct TailIndexFit {
  IndexEstimate estimate;
  double k_min;
};

// The tail estimators as Voitalov, van der Hoorn, van der Hofstad and Krioukov
// (2019) apply them. If k_min is NaN, a double bootstrap chooses the tail.
TailIndexFit fit_tail_index(TailMethod method, const Tails& tails, double k_min,
                            Rng& rng);

}  // namespace tracebias
