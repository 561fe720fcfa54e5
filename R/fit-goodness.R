#' Is it a power law at all?
#'
#' `test_power_law()` draws data sets from the fitted law, with the degrees
#' below `k_min` resampled as they are, and fits each as the original was
#' fitted. The p-value is the share that lie at least as far from their own fit.
#' A small one rejects an exact power law; with many nodes, it rejects a true BA
#' network too.
#'
#' `compare_tails()` fits the power law and five rivals by maximum likelihood,
#' on the same range of degrees. It uses Vuong's test, or the likelihood-ratio
#' test for the power law with a cut-off, which contains the pure one.
#'
#' Both treat the degrees as independent, and runs on a fixed network as one
#' network's worth of them. For a fit with no tail, they test that of `"mle"`.
#'
#' @param fit A fit from [fit_exponent()].
#' @param replicates The number of data sets to draw.
#' @inheritParams sample_network
#' @return `test_power_law()` returns an `htest`. `compare_tails()` returns a
#'   data frame with a row for each `rival`: the `log_ratio` of the likelihoods,
#'   which is positive if the power law is better; the test's `statistic` and
#'   `p_value`; whether the test is `nested`; and which is `favoured` at the 5%
#'   level, or `"neither"`.
#' @references Clauset, A., Shalizi, C. R. and Newman, M. E. J. (2009).
#'   Power-law distributions in empirical data. *SIAM Review* 51, 661-703.
#'
#'   Vuong, Q. H. (1989). Likelihood ratio tests for model selection and
#'   non-nested hypotheses. *Econometrica* 57, 307-333.
#' @family fits
#' @examples
#' fit <- fit_exponent(sample_network(model_ba(5000), seed = 1), "mle")
#' test_power_law(fit, replicates = 200, seed = 1)
#' compare_tails(fit)
#' @order 1
#' @export
test_power_law <- function(fit, replicates = 1000, seed = NULL) {
  fit <- fit_to_test(fit)
  if (!is_distribution(fit)) {
    abort("`fit` has an exponent of 1 or less, which needs a finite `k_max` to be tested.")
  }
  refits <- bootstrap_fits(fit, check_resamples(replicates), check_seed(seed), law = fit)
  distances <- with_estimates(refits)$ks
  as_far <- is.na(distances) | distances >= fit$ks
  structure(
    list(
      statistic = c(KS = fit$ks),
      parameter = c(replicates = length(as_far)),
      p.value = (1 + sum(as_far)) / (1 + length(as_far)),
      estimate = coef(fit),
      method = "Bootstrap goodness-of-fit test of a discrete power law",
      data.name = paste(show_count(fit$n_tail, "degree"), "from k_min =", show_number(fit$k_min))
    ),
    class = "htest"
  )
}

fit_to_test <- function(fit) {
  fit <- check_fit(fit)
  if (is_recovered_fit(fit)) {
    abort("`fit` is to a recovered distribution, which is smoothed and cannot be tested as data.")
  }
  if (fit$status != "ok") {
    fit$options$method <- "mle"
    fit[law_fields] <- refit_with(fit)[law_fields]
  }
  as_one_network(fit)
}

is_distribution <- function(fit) !is.na(fit$gamma) && (fit$gamma > 1 || is.finite(fit$k_max))
