#include "numeric/quadrature.h"

#include <numeric>

#include "numeric/r_math.h"
#include "numeric/special.h"

namespace tracebias {

const Rule& panel_rule() {
  static const Rule rule = lobatto_rule(10);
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
  static const auto rules = null_rules(panel_rule());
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
