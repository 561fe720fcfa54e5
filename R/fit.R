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
#'   It has the methods [confint()][confint.tracebias_estimate], `coef()`, `tidy()`,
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
  warn_unless_ok(fit, if (is.table(x)) paste0(" ", table_of_ids))
}

fit_quietly <- function(x, options, which = "observed", seed = NULL, mode = "all") {
  groups <- count_groups(x, which, mode)
  if (is_runs(x)) {
    options[[if (is.null(x$model)) "copies" else "networks"]] <- length(x$nodes)
  }
  is_random <- options$method %in% extreme_value_methods && is.na(options$k_min)
  seed <- if (is_random || !is.null(seed)) check_seed(seed) else 0
  counts <- pool(groups)
  found <- fit_tables(list(counts), options, seed)
  if (is.na(found$gamma) && !found$is_light) {
    abort_no_estimate(counts, options)
  }
  errors <- list(tail = found[tail_fields])
  if (is_recovered(x) && !found$is_light) {
    errors$band <- band_errors_of_fit(check_recovered(x), options, found$k_min)
    # The band may allow a light tail though its centre does not.
    found <- mark_light_tails(found, options, errors$band$index)
  }
  fields <- list(
    k_max = options$k_max,
    method = options$method,
    options = options,
    which = check_which(which),
    groups = groups,
    seed = if (is_runs(x)) x$seed
  )
  fit <- new_estimate(
    c(found[law_fields], fields),
    c(if (is_recovered(x)) "tracebias_recovered_fit", "tracebias_fit"),
    errors,
    status = if (found$is_light) "no tail" else "ok",
    reason = if (found$is_light) explain_no_tail(options$method)
  )
  with_extras(fit, mode = if (check_mode(mode) != "all") mode)
}

# NULL where there is no exponent.
try_fit <- function(x, options, which, seed) {
  fit <- tryCatch(fit_quietly(x, options, which, seed), tracebias_no_estimate = function(e) NULL)
  if (identical(fit$status, "ok")) fit
}

is_recovered_fit <- function(fit) inherits(fit, "tracebias_recovered_fit")

# Fits each table of counts, with the random numbers of its entry in `streams`. The
# result has these columns, and `is_light`.
fit_tables <- function(tables, options, seed = 0, streams = rep(0, length(tables))) {
  threads <- if (length(tables) > 1) check_threads() else 1
  fits <- call_cpp(cpp_fit(tables, estimator_of(options), options, seed, streams, threads))
  mark_light_tails(fits, options)
}

law_fields <- c("gamma", "k_min", "n_tail", "ks", "log_likelihood")
# The tail index, 1 / (gamma - 1), and its standard errors on each side.
tail_fields <- c("index", "error_below", "error_above")

# The same data, fitted by another method or from another k_min.
refit_with <- function(fit, ...) {
  fit_tables(list(pool(fit$groups)), utils::modifyList(fit$options, list(...)))
}

# With a finite k_max there is no far tail.
estimator_of <- function(options) {
  if (options$method != "auto") {
    options$method
  } else if (options$k_max == Inf) {
    "far tail"
  } else {
    "mle"
  }
}

uses_far_tail <- function(options) estimator_of(options) == "far tail"

extreme_value_methods <- c("hill", "moments", "kernel")

check_k_max <- function(k_max, min = 1) {
  if (is_number(k_max) && k_max == Inf) Inf else check_whole(k_max, "k_max", min, 2^53)
}

# In the result, a k_min of NA is for the method to choose. `copies` counts the runs on
# one fixed network that the degrees pool, and `networks` the independent networks.
check_fit_options <- function(method = "auto", k_min = NULL, k_max = Inf) {
  method <- check_choice(method, "method", c("auto", "mle", "slope", extreme_value_methods))
  k_min <- if (is.null(k_min)) NA_real_ else check_whole(k_min, "k_min", 1, 2^53)
  k_max <- check_k_max(k_max, max(1, k_min, na.rm = TRUE) + 1)
  if (method %in% extreme_value_methods && is.finite(k_max)) {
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
  check_fit_options(fit$options$method, if (fit$status == "ok") fit$k_min, fit$k_max)
  fit
}

#' @export
term_values.tracebias_fit <- function(x) c(gamma = x$gamma)

#' @rdname confint.tracebias_estimate
#' @export
glance.tracebias_fit <- function(x, ...) {
  fields <- c("method", "gamma", "status", "k_min", "k_max", "n_tail", "ks", "log_likelihood")
  new_table(unclass(check_fit(x, "x"))[fields])
}

#' @export
summary.tracebias_fit <- function(object, ...) {
  cbind(as.data.frame(object, ...), glance(object)[c("method", "status", "k_min", "n_tail")])
}
