#' What a fit predicts
#'
#' @param object A fit from [fit_exponent()] or [fit_frechet()].
#' @param k Degrees, or `NULL` for those that were seen.
#' @param ... Not used.
#' @return `predict()` has the fitted `probability` of each `degree` among all, and
#'   `NA` outside the range fitted. `logLik()` is that of the degrees in that range.
#'   Runs on one fixed network count as one network there.
#' @family fits
#' @examples
#' fit <- fit_exponent(sample_network(model_ba(1e4), seed = 1), "mle")
#' predict(fit, c(10, 100))
#' logLik(fit)
#' @export
predict.tracebias_fit <- function(object, k = NULL, ...) {
  check_no_dots(...)
  fit <- check_fit(object, "object")
  if (!is_distribution(fit)) {
    abort("`object` has no power law to predict from. Fit by \"mle\" for one.")
  }
  predict_between(k %||% pool(fit$groups)$degree, fit$k_min, fit$k_max, function(k) {
    fitted_probability(fit, k)
  })
}

predict_between <- function(k, lowest, highest, probability) {
  k <- as.double(check_whole_numbers(k, "k"))
  inside <- k >= lowest & k <= highest
  new_table(list(degree = k, probability = replace(k * NA, inside, probability(k[inside]))))
}

fitted_probability <- function(fit, degrees) {
  share <- fit$n_tail / sum(pool(fit$groups)$count)
  share * exp(call_cpp(cpp_power_law(fit, degrees))$log_probability)
}

#' @rdname predict.tracebias_fit
#' @export
logLik.tracebias_fit <- function(object, ...) {
  fit <- check_fit(object, "object")
  if (estimator_of(fit$options) != "mle" || is_recovered_fit(fit)) {
    abort("`object` must be a fit by \"mle\" to degrees that were seen, to have a likelihood.")
  }
  copies <- fit$options$copies
  structure(fit$log_likelihood / copies, df = 1, nobs = fit$n_tail / copies, class = "logLik")
}
