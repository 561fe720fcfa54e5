#pragma once

#include <RcppArmadillo.h>

#include "infer/model_check.h"

namespace tracebias {

// The summaries of many data sets, a column each. Main thread only.
class Cloud {
 public:
  explicit Cloud(const arma::mat& sets) : mean_(arma::mean(sets, 1)) {
    // Summaries that never vary must not be infinitely precise.
    constexpr double kLeastVariance = 5e-4 * 5e-4;
    arma::mat covariance = arma::cov(sets.t());
    covariance.diag() += kLeastVariance;
    factor_ = arma::chol(covariance, "lower");
  }

  // In units that make the summaries independent, with variance 1.
  arma::mat whiten_changes(const arma::mat& changes) const {
    return arma::solve(arma::trimatl(factor_), changes, arma::solve_opts::fast);
  }
  arma::mat whiten(const arma::mat& sets) const {
    return whiten_changes(sets.each_col() - mean_);
  }

 private:
  arma::vec mean_;
  arma::mat factor_;
};

// A column for each set that lived.
arma::mat summarise(const Summaries& summaries,
                    const std::vector<Comparand>& sets);

// Differences along the columns of `fitted` do not count: they are changes of
// summaries that a fit of parameters would take up.
Verdict judge(const arma::vec& data, const arma::mat& simulated,
              const arma::mat& fitted = {});

}  // namespace tracebias
