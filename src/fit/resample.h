#pragma once

// Ways of making data like the original, for R's bootstrap().

#include <functional>

#include "fit/power_law.h"

namespace tracebias {

using Resampler = std::function<Counts(Rng&)>;

Resampler resample_nodes(const Counts& counts);
Resampler resample_groups(const std::vector<Counts>& groups);
// The law in its range, and the data below it (Clauset, Shalizi and Newman).
Resampler resample_from_law(const Counts& counts, const PowerLaw& law);

}  // namespace tracebias
