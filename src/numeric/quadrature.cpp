#include "numeric/quadrature.h"

#include <array>
#include <numeric>
#include <utility>

#include "numeric/r_math.h"
#include "numeric/special.h"

namespace tracebias {
namespace {

// On [-1, 1], the ends and the extremes of the ninth Legendre polynomial.
constexpr std::array<double, 10> kNodes{-1,
                                        -0.91953390816645886,
                                        -0.73877386510550536,
                                        -0.47792494981044464,
                                        -0.16527895766638734,
                                        0.16527895766638734,
                                        0.47792494981044464,
                                        0.73877386510550536,
                                        0.91953390816645886,
                                        1};

double legendre(int degree, double x) {
  double before = 0;
  double value = 1;
  for (int d = 1; d <= degree; ++d)
    before =
        std::exchange(value, ((2 * d - 1) * x * value - (d - 1) * before) / d);
  return value;
}

// The rule's weights times a Legendre polynomial.
Numbers weights(int degree) {
  Numbers result;
  for (const double x : kNodes)
    result.push_back(legendre(degree, x) / (10 * 9 * square(legendre(9, x))));
  return result;
}

}  // namespace

const Rule& panel_rule() {
  static const Rule rule = [] {
    Rule shifted{{}, weights(0)};
    for (const double x : kNodes) shifted.node.push_back((x + 1) / 2);
    return shifted;
  }();
  return rule;
}

Rule composite_rule(double low, double high, double width) {
  const auto panels = static_cast<int>(std::ceil((high - low) / width));
  const double step = (high - low) / panels;
  const Rule& rule = panel_rule();
  Rule composite;
  for (int panel = 0; panel < panels; ++panel) {
    for (std::size_t i = 0; i < rule.node.size(); ++i) {
      composite.node.push_back(low + step * (panel + rule.node[i]));
      composite.weight.push_back(step * rule.weight[i]);
    }
  }
  return composite;
}

double roughness(const double* values) {
  // The two highest Legendre coefficients vanish where a function is smooth.
  static const std::array<Numbers, 2> rules{weights(9), weights(8)};
  double sum = 0;
  for (const auto& rule : rules)
    sum += std::abs(std::inner_product(rule.begin(), rule.end(), values, 0.0));
  return sum;
}

double log_exponential_integral(double order, double x) {
  const double shape = 1 - order;
  if (shape > 0)
    return log_gamma(shape) + log_gamma_survival(x, shape) -
           shape * std::log(x);
  const auto in_log_t = [&](double v) { return shape * v - x * std::expm1(v); };
  return log_integral(in_log_t, 0, 0, 1 / (x - shape + 0.5)) - x;
}

}  // namespace tracebias
