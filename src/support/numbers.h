#pragma once

#include <numeric>
#include <vector>

namespace tracebias {

using Numbers = std::vector<double>;

inline double total(const Numbers& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

inline void scale_to(double sum, Numbers& values) {
  const double scale = sum / total(values);
  for (double& value : values) value *= scale;
}

inline double dot(const Numbers& a, const Numbers& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace tracebias
