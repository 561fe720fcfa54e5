#' Intervals and summaries of a fit
#'
#' The default method's interval is for the exponent of the far tail, and allows
#' for bias as well as chance: `vignette("estimators")` says how. It needs no
#' resamples. A fit with no tail has the bounds `NA`.
#'
#' For other methods, `confint()` refits resamples as the original was fitted.
#' With a `k_min` or `k_max` of your own, or for `"slope"`, the interval is that
#' of the exponent over that range. A method that chose its own tail claims the
#' far tail's exponent, so its interval is widened to take in the default's.
#'
#' The nodes of one network are not independent. So for runs, whole replicates
#' are resampled, in up to 25 groups, and the interval is Student's t on their
#' spread. For one network, nodes are resampled; for runs on a fixed network,
#' both are. For a recovered distribution, the band takes their place.
#' With no `k_max`, the interval is even in `log(gamma - 1)`.
#'
#' @param object,x A fit from [fit_exponent()].
#' @param parm Not used: there is one parameter.
#' @param level,conf.level The confidence level.
#' @param replicates The number of resamples.
#' @param seed A whole number. `NULL` takes the seed of the runs that were
#'   fitted, or else draws one from R's generator.
#' @param conf.int Whether to add the interval.
#' @param ... For `tidy()`, passed to `confint()`.
#' @return `coef()` returns the exponent, and `confint()` a matrix with its
#'   bounds. `tidy()` and `glance()` return data frames of one row.
#' @inherit fit_exponent references
#' @family fits
#' @examples
#' fit <- fit_exponent(sample_network(model_ba(1e4), seed = 1))
#' confint(fit, seed = 1)
#' tidy(fit, conf.int = TRUE, seed = 1)
#' glance(fit)
#' @export
confint.tracebias_fit <- function(object, parm, level = 0.95, replicates = 200, seed = NULL, ...) {
  check_no_dots(...)
  fit <- check_fit(object, "object")
  level <- check_level(level)
  replicates <- check_resamples(replicates)
  seed <- if (!is.null(seed)) check_seed(seed) else fit$seed
  bounds <- if (fit$status != "ok") {
    c(NA_real_, NA_real_)
  } else if (is_default(fit$options)) {
    range(fit$gamma, far_tail_bounds(fit, level))
  } else {
    range(
      bounds_around(fit, own_half_width(fit, level, replicates, seed)),
      if (chooses_tail(fit$options)) far_tail_bounds(fit, level)
    )
  }
  interval_matrix(c(gamma = bounds[1]), bounds[2], level)
}

check_level <- function(level, arg = "level") check_number(level, arg, 0.01, 0.9999)

check_terms <- function(parm, terms) {
  vapply(if (is.numeric(parm)) terms[parm] else parm, check_choice, "", "parm", terms)
}

check_resamples <- function(replicates) check_whole(replicates, "replicates", 2, max_replicates)

chooses_tail <- function(options) {
  is.na(options$k_min) && is.infinite(options$k_max) && options$method != "slope"
}

# NULL if there is no heavy tail.
far_tail_bounds <- function(fit, level) {
  tail <- refit_with(fit, method = "auto")
  if (!is.na(tail$gamma)) {
    z <- stats::qnorm((1 + level) / 2)
    own <- 1 + 1 / pmax(0, tail$index + z * c(tail$error_above, -tail$error_below)) - tail$gamma
    # A recovery's error is even in gamma, not in the index.
    half <- sqrt(own^2 + sum((z * fit$recovery_errors$index / tail$index^2)^2))
    c(
      min(tail$gamma + own[1], 1 + (tail$gamma - 1) * exp(-half[1] / (tail$gamma - 1))),
      tail$gamma + half[2]
    )
  }
}

own_half_width <- function(fit, level, replicates, seed) {
  if (!is.null(fit$recovery_errors)) {
    return(stats::qnorm((1 + level) / 2) * fit$recovery_errors$gamma)
  }
  seed <- check_seed(seed)
  groups <- length(fit$groups)
  resampled <- function(fit) with_estimates(bootstrap_fits(fit, replicates, seed))$gamma
  between <- if (groups > 1) half_width(resampled(fit), level, groups)
  within <- if (groups == 1 || fit$options$copies > 1) {
    half_width(resampled(as_one_network(fit)), level)
  }
  half <- sqrt(sum(between^2, within^2))
  if (half == 0) {
    abort("The data are too few for an interval: every resample gave the same estimate.")
  }
  half
}

bounds_around <- function(fit, half) {
  if (is.finite(fit$k_max) || fit$gamma <= 1) {
    return(fit$gamma + c(-1, 1) * half)
  }
  1 + (fit$gamma - 1) * exp(c(-1, 1) * asinh(half / (fit$gamma - 1)))
}

# Runs on one fixed network count as one network.
as_one_network <- function(fit) {
  counts <- pool(fit$groups)
  counts$count <- counts$count / fit$options$copies
  fit$groups <- list(counts)
  fit$options$copies <- 1
  fit
}

# From the estimates of resampling `groups` groups, or nodes if there is one.
half_width <- function(resampled, level, groups = 1) {
  quantile <- if (groups > 1) {
    stats::qt((1 + level) / 2, groups - 1) * sqrt(groups / (groups - 1))
  } else {
    stats::qnorm((1 + level) / 2)
  }
  quantile * stats::sd(resampled)
}

# How far below and above a - b its interval reaches, from those of independent
# a and b, each on the side that counts (Zou and Donner 2008).
reach_of_difference <- function(a, a_bounds, b, b_bounds) {
  unname(sqrt((a_bounds - a)^2 + rev(b_bounds - b)^2))
}

interval_matrix <- function(lower, upper, level) {
  percent <- paste(show_digits(50 * c(1 - level, 1 + level), 4), "%")
  matrix(c(lower, upper), ncol = 2, dimnames = list(names(lower), percent))
}

#' @rdname confint.tracebias_fit
#' @export
coef.tracebias_fit <- function(object, ...) c(gamma = object$gamma)

# nolint start: object_name_linter. The names are those of the generic.
#' @rdname confint.tracebias_fit
#' @export
tidy.tracebias_fit <- function(x, conf.int = FALSE, conf.level = 0.95, ...) {
  tidy_terms(x, coef(x), conf.int, conf.level, ...)
}
# nolint end

tidy_terms <- function(x, estimate, has_interval, level, ...) {
  table <- list(term = names(estimate), estimate = unname(estimate))
  if (check_flag(has_interval, "conf.int")) {
    bounds <- unname(confint(x, level = check_level(level, "conf.level"), ...))
    table <- c(table, list(conf.low = bounds[, 1], conf.high = bounds[, 2]))
  }
  new_table(table)
}

#' @rdname confint.tracebias_fit
#' @export
glance.tracebias_fit <- function(x, ...) {
  fields <- c("method", "gamma", "status", "k_min", "k_max", "n_tail", "ks", "log_likelihood")
  new_table(unclass(check_fit(x, "x"))[fields])
}

# NULL where there is no exponent.
try_fit <- function(x, options, which, seed) {
  fit <- tryCatch(fit_quietly(x, options, which, seed), tracebias_no_estimate = function(e) NULL)
  if (identical(fit$status, "ok")) fit
}

try_bounds <- function(fit, seed, level = 0.95) {
  none <- c(NA_real_, NA_real_)
  if (is.null(fit)) {
    return(none)
  }
  tryCatch(
    c(suppressMessages(confint(fit, level = level, seed = seed))),
    tracebias_error = function(e) none
  )
}
