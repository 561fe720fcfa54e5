#include "fit/power_sums.h"

#include <array>
#include <cmath>

#include "numeric/special.h"

namespace tracebias {
namespace {

// A value with its first two derivatives in gamma.
struct Jet {
  double value;
  double slope = 0;
  double bend = 0;
};

Jet operator+(Jet a, Jet b) {
  return {a.value + b.value, a.slope + b.slope, a.bend + b.bend};
}
Jet operator+(Jet a, double b) { return {a.value + b, a.slope, a.bend}; }
Jet operator*(Jet a, double b) {
  return {a.value * b, a.slope * b, a.bend * b};
}
Jet operator*(Jet a, Jet b) {
  return {a.value * b.value, a.slope * b.value + a.value * b.slope,
          a.bend * b.value + 2 * a.slope * b.slope + a.value * b.bend};
}

double value_of(double x) { return x; }
double value_of(Jet x) { return x.value; }

// exp(-gamma * y).
double decay(double gamma, double y) { return std::exp(-gamma * y); }
Jet decay(Jet gamma, double y) {
  const double value = decay(gamma.value, y);
  return {value, -y * value, y * y * value};
}

// The integral of exp(-rate * y) for y from 0 to `span`.
double decay_integral(double rate, double span) {
  return rate == 0 ? span : -std::expm1(-rate * span) / rate;
}
Jet decay_integral(Jet rate, double span) {
  const double c = rate.value;
  const double value = decay_integral(c, span);
  if (std::isinf(span)) return {value, -value / c, 2 * value / (c * c)};
  const double x = c * span;
  if (std::abs(x) < 1e-3) {  // the closed form cancels
    return {value, -square(span) * (0.5 - x / 3 + x * x / 8),
            span * square(span) * (1.0 / 3 - x / 4 + x * x / 10)};
  }
  const double at_end = std::exp(-x);
  const double first = (value - span * at_end) / c;
  return {value, -first, (2 * first - square(span) * at_end) / c};
}

// The Euler-Maclaurin corrections at x, relative to the term there.
template <class Number>
Number corrections(Number gamma, double x) {
  constexpr std::array<double, 5> kBernoulliOverFactorial{
      1.0 / 12, -1.0 / 720, 1.0 / 30240, -1.0 / 1209600, 1.0 / 47900160};
  const double inverse = 1 / x;
  Number rising = gamma * inverse;
  Number sum{0};
  double order = 1;
  for (const double coefficient : kBernoulliOverFactorial) {
    sum = sum + rising * coefficient;
    rising = rising * (gamma + order) * (gamma + (order + 1)) * square(inverse);
    order += 2;
  }
  return sum;
}

template <class Number>
Number sum_powers(Number gamma, double first, double last, double unit) {
  const auto term = [&](double k) { return decay(gamma, log_ratio(k, unit)); };
  const double smooth_from = 2 * std::abs(value_of(gamma)) + 8;
  Number sum{0};
  double k = first;
  while (k <= last && (k < smooth_from || k == last)) {
    const Number next = term(k);
    sum = sum + next;
    if (k == last || value_of(next) <= 1e-20 * value_of(sum)) return sum;
    ++k;
  }
  if (k > last) return sum;
  sum = sum + term(k) * (decay_integral(gamma + -1.0, log_ratio(last, k)) * k +
                         corrections(gamma, k) + 0.5);
  return std::isinf(last)
             ? sum
             : sum + term(last) * (corrections(gamma, last) * -1.0 + 0.5);
}

}  // namespace

PowerSums power_sums(double gamma, double first, double last, double unit) {
  const Jet sum = sum_powers(Jet{gamma, 1, 0}, first, last, unit);
  return {sum.value, -sum.slope, sum.bend};
}

double power_sum(double gamma, double first, double last, double unit) {
  return sum_powers(gamma, first, last, unit);
}

}  // namespace tracebias
