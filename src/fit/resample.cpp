#include "fit/resample.h"

#include <cmath>

#include "random/distributions.h"

namespace tracebias {
namespace {

Counts draw_like(const Counts& counts, double size, Rng& rng) {
  const std::vector<double> drawn = draw_multinomial(size, counts.count, rng);
  Counts resample;
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    if (drawn[i] > 0) resample.append(counts.degree[i], drawn[i]);
  }
  return resample;
}

}  // namespace

Resampler resample_nodes(const Counts& counts) {
  return [counts](Rng& rng) {
    return draw_like(counts, std::round(counts.total()), rng);
  };
}

Resampler resample_groups(const std::vector<Counts>& groups) {
  return [groups](Rng& rng) {
    Tally pooled;
    for (std::size_t i = 0; i < groups.size(); ++i)
      pooled.add(groups[rng.below(groups.size())]);
    return pooled.counts();
  };
}

Resampler resample_from_law(const Counts& counts, const PowerLaw& law) {
  const double size = std::round(counts.between(1, law.k_max).total());
  return [law, size, body = counts.between(1, law.k_min - 1)](Rng& rng) {
    const double in_body = draw_binomial(size, body.total() / size, rng);
    Counts resample = draw_like(body, in_body, rng);
    law.draw(size - in_body, rng, resample);
    return resample;
  };
}

}  // namespace tracebias
