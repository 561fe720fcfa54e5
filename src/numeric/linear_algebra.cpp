#include "numeric/linear_algebra.h"

#include <RcppArmadillo.h>

namespace tracebias {
namespace {

using Values = std::vector<double>;

// Column d holds the Legendre polynomial of degree d at each x in [-1, 1].
arma::mat legendre_table(const arma::vec& x) {
  arma::mat table(x.n_elem, x.n_elem, arma::fill::ones);
  table.col(1) = x;
  for (arma::uword d = 2; d < x.n_elem; ++d) {
    const double degree = d;
    table.col(d) = ((2 * degree - 1) * x % table.col(d - 1) -
                    (degree - 1) * table.col(d - 2)) /
                   degree;
  }
  return table;
}

}  // namespace

// The inner nodes are the eigenvalues of the Jacobi(1, 1) recurrence's matrix
// (Golub and Welsch 1969).
Rule lobatto_rule(int points) {
  const arma::vec k = arma::regspace(1, points - 3);
  const arma::vec coupling =
      arma::sqrt(k % (k + 2) / ((2 * k + 1) % (2 * k + 3)));
  const arma::mat recurrence =
      arma::diagmat(coupling, 1) + arma::diagmat(coupling, -1);
  const arma::vec x = arma::join_cols(
      arma::vec{-1.0}, arma::eig_sym(recurrence), arma::vec{1.0});
  const arma::vec weight =
      1 /
      (points * (points - 1) * arma::square(legendre_table(x).col(points - 1)));
  return {arma::conv_to<Values>::from((x + 1) / 2),
          arma::conv_to<Values>::from(weight)};
}

std::vector<Values> null_rules(const Rule& rule) {
  const arma::mat table = legendre_table(2 * arma::vec(rule.node) - 1);
  const arma::vec weight(rule.weight);
  return {arma::conv_to<Values>::from(weight % table.col(table.n_cols - 1)),
          arma::conv_to<Values>::from(weight % table.col(table.n_cols - 2))};
}

double weighted_slope(const Values& x, const Values& y, const Values& weight) {
  const arma::vec w = arma::normalise(arma::vec(weight), 1);
  const arma::vec centred = arma::vec(x) - arma::dot(w, arma::vec(x));
  return arma::dot(w % centred, arma::vec(y)) / arma::dot(w % centred, centred);
}

double sum_of_exponentials(const Values& intercept, const Values& slope,
                           double x) {
  return arma::accu(arma::exp(arma::vec(intercept) + arma::vec(slope) * x));
}

}  // namespace tracebias
