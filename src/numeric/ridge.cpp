#include "numeric/ridge.h"

#include <RcppArmadillo.h>

namespace tracebias {

std::vector<LinearFit> ridge_regression(const Matrix& x, const Matrix& y,
                                        const Numbers& weights,
                                        const Numbers& penalty) {
  const arma::vec share = arma::vec(weights) / total(weights);
  const auto centred = [&](const Matrix& rows, arma::vec& mean) {
    // Armadillo goes by columns, so each of our rows is a column here.
    arma::mat values(rows.values.data(), rows.width, rows.size());
    mean = values * share;
    values.each_col() -= mean;
    values.each_row() %= arma::sqrt(share).t();
    return values;
  };
  arma::vec x_mean;
  arma::vec y_mean;
  const arma::mat inputs = centred(x, x_mean);
  const arma::mat outputs = centred(y, y_mean);
  const arma::mat slopes =
      arma::solve(inputs * inputs.t() + arma::diagmat(arma::vec(penalty)),
                  inputs * outputs.t(), arma::solve_opts::likely_sympd);
  std::vector<LinearFit> fits;
  for (arma::uword j = 0; j < slopes.n_cols; ++j)
    fits.push_back({y_mean[j] - arma::dot(x_mean, slopes.col(j)),
                    arma::conv_to<Numbers>::from(slopes.col(j))});
  return fits;
}

}  // namespace tracebias
