#' Fit a degree exponent
#'
#' Fits a power law to the tail of a distribution of whole numbers. Zeros are
#' left out. The cost follows the number of distinct degrees, not of nodes.
#' `vignette("estimators")` says which method to trust when.
#'
#' * `"auto"` estimates the exponent of the far tail, correcting for the bend
#'   that most degree distributions have at low degrees. Its `k_min` is where a
#'   pure power law with that exponent fits best. With a finite `k_max` there is
#'   no far tail, and it is `"mle"`.
#' * `"mle"` is the exact discrete fit of Clauset, Shalizi and Newman. It
#'   chooses the `k_min` with the least Kolmogorov-Smirnov distance, taken over
#'   every integer. With a finite `k_max`, it looks up to a quarter of that.
#' * `"slope"` is a line through the logarithmic bins of [bin_degrees()],
#'   weighted by their counts. By default it starts at the lowest degree.
#' * `"hill"`, `"moments"` and `"kernel"` are the extreme-value estimators that
#'   Voitalov and others use. A double bootstrap of 500 resamples chooses their
#'   tail. They take no `k_max`.
#'
#' @section No tail:
#' The default gives an exponent only if its 95% interval ends below 10: no
#' network is large enough to tell a steeper power law from an exponential.
#' Otherwise `status` is `"no tail"` and `gamma` is `NA`, with a warning. So it
#' is for the extreme-value estimators, unless their own estimate is below 10
#' and their tail index is two standard errors above 0. `"mle"` and `"slope"`
#' give a number for any data.
#'
#' @inheritParams degree_counts
#' @param method The estimator.
#' @param k_min The lowest degree to use, or `NULL` to let the method choose.
#' @param k_max The highest degree to use. The likelihood allows for the cut.
#' @param seed For the double bootstrap: a whole number, or `NULL` to draw one
#'   from R's generator.
#' @return A fit, with its `status`, `"ok"` or `"no tail"`, the exponent
#'   `gamma`, the start of the tail `k_min`, the
#'   number of degrees in it `n_tail`, and the Kolmogorov-Smirnov distance `ks`.
#'   It has the methods [confint()][confint.tracebias_fit], `coef()`, `tidy()`,
#'   `glance()` and [plot()][autoplot.tracebias_fit]. Fewer than two
#'   distinct degrees give an error.
#' @references Clauset, A., Shalizi, C. R. and Newman, M. E. J. (2009).
#'   Power-law distributions in empirical data. *SIAM Review* 51, 661-703.
#'
#'   Voitalov, I., van der Hoorn, P., van der Hofstad, R. and Krioukov, D.
#'   (2019). Scale-free networks well done. *Physical Review Research* 1,
#'   033034.
#' @family fits
#' @examples
#' network <- sample_network(model_ba(1e5), seed = 1) # the truth is 3
#' fit_exponent(network)
#' fit_exponent(network, "mle")
#' @export
fit_exponent <- function(
  x,
  method = c("auto", "mle", "slope", "hill", "moments", "kernel"),
  k_min = NULL,
  k_max = Inf,
  which = "observed",
  seed = NULL,
  mode = "all"
) {
  options <- check_fit_options(method, k_min, k_max)
  fit <- fit_quietly(x, options, which, seed, mode)
  if (fit$status != "ok") {
    warn(explain_no_tail(fit), if (is.table(x)) paste0(" ", table_of_ids))
  }
  fit
}

fit_quietly <- function(x, options, which = "observed", seed = NULL, mode = "all") {
  groups <- count_groups(x, which, mode)
  if (is_runs(x)) {
    options[[if (is.null(x$model)) "copies" else "networks"]] <- length(x$nodes)
  }
  is_random <- options$method %in% tail_methods && is.na(options$k_min)
  seed <- if (is_random || !is.null(seed)) check_seed(seed) else 0
  counts <- pool(groups)
  estimate <- call_cpp(cpp_fit(counts, options, seed))
  if (is.na(estimate$gamma) && !estimate$is_light) {
    abort_no_estimate(counts, options)
  }
  fit <- new_object(
    c(
      lapply(estimate[c("gamma", "k_min", "n_tail", "ks", "log_likelihood")], nan_to_na),
      list(
        status = if (estimate$is_light) "no tail" else "ok",
        k_max = options$k_max,
        method = options$method,
        options = options,
        which = check_which(which),
        groups = groups,
        seed = if (is_runs(x)) x$seed
      )
    ),
    "tracebias_fit"
  )
  fit <- with_extras(fit, mode = if (check_mode(mode) != "all") mode)
  if (is_recovered(x)) with_recovery_errors(fit, x) else fit
}

with_recovery_errors <- function(fit, recovered) {
  if (fit$status != "ok") {
    return(with_extras(fit, recovery_errors = list()))
  }
  fixed <- utils::modifyList(fit$options, list(k_min = fit$k_min))
  fit$recovery_errors <- call_cpp(cpp_recovered_errors(recovered$bins, fit$options, fixed))
  # The band may allow a light tail though its centre does not.
  if (is_default(fit$options) && !isTRUE(far_tail_bounds(fit, 0.95)[2] < steepest_tail)) {
    fit[c("gamma", "k_min", "n_tail", "ks", "log_likelihood")] <- NA_real_
    fit$status <- "no tail"
  }
  fit
}

# As in src/fit/far_tail.h.
steepest_tail <- 10

nan_to_na <- function(x) replace(x, is.nan(x), NA)

# The same data, fitted by another method or from another k_min.
refit_with <- function(fit, ...) {
  call_cpp(cpp_fit(pool(fit$groups), utils::modifyList(fit$options, list(...)), 0))
}

is_default <- function(options) options$method == "auto" && is.infinite(options$k_max)

tail_methods <- c("hill", "moments", "kernel")

check_k_max <- function(k_max, min = 1) {
  if (is_number(k_max) && k_max == Inf) Inf else check_whole(k_max, "k_max", min, 2^53)
}

# In the result, a k_min of NA is for the method to choose.
check_fit_options <- function(method = "auto", k_min = NULL, k_max = Inf) {
  method <- check_choice(method, "method", c("auto", "mle", "slope", tail_methods))
  k_min <- if (is.null(k_min)) NA_real_ else check_whole(k_min, "k_min", 1, 2^53)
  k_max <- check_k_max(k_max, max(1, k_min, na.rm = TRUE) + 1)
  if (method %in% tail_methods && is.finite(k_max)) {
    abort_argument("k_max", paste0("Inf for the method \"", method, "\""), k_max)
  }
  list(method = method, k_min = k_min, k_max = k_max, copies = 1, networks = 1)
}

abort_no_estimate <- function(counts, options) {
  lowest <- max(1, options$k_min, na.rm = TRUE)
  distinct <- sum(counts$degree >= lowest & counts$degree <= options$k_max)
  reason <- if (distinct < 2) {
    found <- paste(show_count(distinct, "distinct degree"), show_range(lowest, options$k_max))
    sprintf("it has %s, and a fit needs two or more", found)
  } else {
    paste0("its tail is too short or too light for the method \"", options$method, "\"")
  }
  abort("No finite estimate exists for `x`: ", reason, ".", class = "tracebias_no_estimate")
}

check_fit <- function(fit, arg = "fit") {
  fit <- check_object(fit, arg, "tracebias_fit", "a fit from fit_exponent()")
  options <- fit[["options"]]
  is_ok <- identical(fit[["status"]], "ok")
  numbers <- c(
    unclass(fit)[c("k_max", if (is_ok) c("gamma", "k_min", "n_tail"))],
    options[c("k_max", "copies", "networks")]
  )
  intact <- all(
    is.list(options),
    vapply(numbers, is_number, NA),
    is.list(fit[["groups"]]),
    is.double(fit[["ks"]])
  ) &&
    (if (is_ok) abs(fit$gamma) < Inf else identical(fit[["status"]], "no tail")) &&
    min(options$copies, options$networks) >= 1
  if (!intact) {
    abort_damaged(arg)
  }
  check_fit_options(options$method, if (is_ok) fit$k_min, fit$k_max)
  check_fit_options(options$method, if (!anyNA(options$k_min)) options$k_min, options$k_max)
  fit$groups <- lapply(fit$groups, function(group) pool(list(group)))
  fit
}
