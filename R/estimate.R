# Fits, recoveries, inferences and projections are all estimates. An estimate has
# terms, the `errors` that their intervals come from, a `status`, and the `reason` for
# any status but "ok". A class gives term_values() and term_bounds(), and inherits
# the rest from here.

new_estimate <- function(fields, class, errors = NULL, status = "ok", reason = NULL) {
  own <- list(errors = errors, status = status, reason = reason)
  class <- c(class, "tracebias_estimate")
  if (!is.data.frame(fields)) {
    return(new_object(c(fields, own), class))
  }
  # The fields of a table are its columns.
  attributes(fields) <- c(attributes(fields), own)
  new_object(fields, class, "data.frame")
}

check_estimate <- function(x, arg = "object") {
  check_object(x, arg, "tracebias_estimate", "an estimate")
}

warn_unless_ok <- function(estimate, ...) {
  if (estimate$status != "ok") {
    warn(estimate$reason, ...)
  }
  estimate
}

# A named vector.
term_values <- function(x) UseMethod("term_values")

# A matrix with a row for each term, and its lower and upper bound. `replicates` and
# `seed` are for the intervals that need resamples.
term_bounds <- function(x, level, replicates = 200, seed = NULL) UseMethod("term_bounds")

#' Intervals and tables of an estimate
#'
#' Fits, recovered distributions, inferences and projections are all estimates. Each
#' has named terms with intervals, and a `status`. Unless that is `"ok"`, its
#' `reason` says why a term is `NA`.
#'
#' | Result of | Terms |
#' |---|---|
#' | [fit_exponent()] | `gamma` |
#' | [fit_frechet()] | `gamma`, `scale` |
#' | [recover_degrees()] | `mean_degree`, `n` |
#' | [infer_exponent()] | `gamma`, and with no model also `measured` and `shift` |
#' | [project_sources()] | the edges, named by the number of sources |
#'
#' @section The interval of an exponent:
#' The default method's interval is for the exponent of the far tail, and allows
#' for bias as well as chance: `vignette("estimators")` says how. It needs no
#' resamples.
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
#' With no `k_max`, the interval is symmetric in `log(gamma - 1)`.
#'
#' @param object,x An estimate.
#' @param parm The names or numbers of some terms. By default, all; for an
#'   inference, only `gamma`.
#' @param level,conf.level The confidence level.
#' @param replicates The number of resamples, where any are needed.
#' @param seed A whole number. `NULL` takes the seed of the runs that were
#'   fitted, or else draws one from R's generator.
#' @param conf.int Whether to add the interval.
#' @param ... For `tidy()`, passed to `confint()`.
#' @return `coef()` returns the terms, and `confint()` a matrix with their bounds.
#'   `vcov()` has the variances that the widths of the 95% intervals imply, and `NA`
#'   for covariances that are not known. `tidy()` has a row for each term, but for a
#'   recovered distribution or a projection it is their own table.
#' @inherit fit_exponent references
#' @aliases confint.tracebias_fit
#' @family fits
#' @examples
#' fit <- fit_exponent(sample_network(model_ba(1e4), seed = 1))
#' confint(fit, seed = 1)
#' tidy(fit, conf.int = TRUE, seed = 1)
#' glance(fit)
#' @export
confint.tracebias_estimate <- function(
  object,
  parm = NULL,
  level = 0.95,
  replicates = 200,
  seed = NULL,
  ...
) {
  check_no_dots(...)
  x <- check_estimate(object)
  level <- check_level(level)
  parm <- check_terms(parm %||% names(coef(x)), names(term_values(x)))
  seed <- if (!is.null(seed)) check_seed(seed)
  interval_matrix(
    term_bounds(x, level, check_resamples(replicates), seed)[parm, , drop = FALSE],
    level
  )
}

check_terms <- function(parm, terms) {
  vapply(
    if (is.numeric(parm)) terms[parm] else parm,
    check_choice,
    "",
    "parm",
    terms,
    USE.NAMES = FALSE
  )
}

interval_matrix <- function(bounds, level) {
  colnames(bounds) <- paste(show_digits(50 * c(1 - level, 1 + level), 4), "%")
  bounds
}

#' @rdname confint.tracebias_estimate
#' @export
coef.tracebias_estimate <- function(object, ...) term_values(check_estimate(object))

#' @rdname confint.tracebias_estimate
#' @export
vcov.tracebias_estimate <- function(object, replicates = 200, seed = NULL, ...) {
  bounds <- confint(object, level = 0.95, replicates = replicates, seed = seed, ...)
  covariance <- matrix(NA_real_, nrow(bounds), nrow(bounds), dimnames = dimnames(bounds)[c(1, 1)])
  diag(covariance) <- ((bounds[, 2] - bounds[, 1]) / (2 * normal_quantile(0.95)))^2
  covariance
}

# nolint start: object_name_linter. The names are those of the generic.
#' @rdname confint.tracebias_estimate
#' @export
tidy.tracebias_estimate <- function(x, conf.int = FALSE, conf.level = 0.95, ...) {
  # nolint end
  values <- term_values(check_estimate(x, "x"))
  table <- list(term = names(values), estimate = unname(values))
  if (check_flag(conf.int, "conf.int")) {
    bounds <- unname(confint(x, names(values), check_level(conf.level, "conf.level"), ...))
    table <- c(table, list(conf.low = bounds[, 1], conf.high = bounds[, 2]))
  }
  new_table(table)
}

#' @export
as.data.frame.tracebias_estimate <- function(x, ...) {
  # data.frame() passes arguments of its own.
  options <- list(...)[...names() %in% c("conf.level", "replicates", "seed")]
  do.call(tidy, c(list(x, conf.int = TRUE), options))
}

#' @export
summary.tracebias_estimate <- function(object, ...) as.data.frame(object, ...)

# How many standard errors an interval spans on each side.
normal_quantile <- function(level) stats::qnorm((1 + level) / 2)

# The margins below and above a - b, for independent a and b (Zou and Donner 2008). The
# lower one combines the lower margin of a with the upper margin of b, and vice versa.
margins_of_difference <- function(a, a_bounds, b, b_bounds) {
  unname(sqrt((a_bounds - a)^2 + rev(b_bounds - b)^2))
}

# The shift is the bias due to the method: a fit's exponent for the degrees that were seen,
# less that of the same fit for the true ones. Either may be NULL, for no exponent.
shift_between <- function(measured, true) {
  (measured$gamma %||% NA_real_) - (true$gamma %||% NA_real_)
}
