#pragma once

// The default estimate. The local index is regressed on the ways in which it
// can approach its limit, from each bin up, and the limits are averaged by how
// well each regression predicts the data. vignette("estimators") has the
// reasoning.

#include "fit/power_law.h"

namespace tracebias {

// For counts pooled over so many networks, with an infinite k_max. If k_min is
// not NaN, the tail starts there. O(distinct degrees).
IndexEstimate fit_far_tail(const Tails& tails, double k_min, double networks);

}  // namespace tracebias
