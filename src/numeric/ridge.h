#pragma once

// Main thread only.

#include "support/numbers.h"

namespace tracebias {

// Rows of equal length, one after another.
struct Matrix {
  std::size_t width;
  Numbers values;

  std::size_t size() const { return values.size() / width; }
  const double* row(std::size_t i) const { return &values[i * width]; }
};

struct LinearFit {
  double intercept;
  Numbers slopes;

  template <class Number>
  double at(const Number* x) const {
    return std::inner_product(slopes.begin(), slopes.end(), x, intercept);
  }
};

// Weighted least squares of each column of y on x. It minimises the weighted
// mean squared error, plus penalty[j] times the square of each slope j.
std::vector<LinearFit> ridge_regression(const Matrix& x, const Matrix& y,
                                        const Numbers& weights,
                                        const Numbers& penalty);

}  // namespace tracebias
