# The interval of a fitted exponent. ?confint.tracebias_estimate states the rules.

#' @export
term_bounds.tracebias_fit <- function(x, level, replicates = 200, seed = NULL) {
  fit <- check_fit(x, "object")
  far_tail <- function(tail) unlist(far_tail_bounds(tail, level, fit$errors$band$index %||% 0))
  bounds <- if (fit$status != "ok") {
    c(NA_real_, NA_real_)
  } else if (uses_far_tail(fit$options)) {
    range(fit$gamma, far_tail(fit$errors$tail))
  } else {
    own <- bounds_around(fit, sampling_half_width(fit, level, replicates, seed %||% fit$seed))
    default <- if (chooses_tail(fit$options)) refit_with(fit, method = "auto")
    range(own, if (isFALSE(is.na(default$gamma))) far_tail(default))
  }
  rbind(gamma = bounds)
}

chooses_tail <- function(options) {
  is.na(options$k_min) && is.infinite(options$k_max) && options$method != "slope"
}

# From a tail index and its standard errors. `band_error` is a further one, from the
# uncertainty of a recovered distribution.
far_tail_bounds <- function(tail, level, band_error = 0) {
  z <- normal_quantile(level)
  gamma_at <- function(index) 1 + 1 / replace(index, index < 0, 0)
  gamma <- gamma_at(tail$index)
  below <- gamma - gamma_at(tail$index + z * tail$error_above)
  above <- gamma_at(tail$index - z * tail$error_below) - gamma
  # The band's error is symmetric in gamma, not in the index.
  band <- z * band_error / tail$index^2
  # Going down by a factor of gamma - 1 keeps the bound above 1.
  with_band <- 1 + (gamma - 1) * exp(-sqrt(below^2 + band^2) / (gamma - 1))
  list(lower = pmin.int(gamma - below, with_band), upper = gamma + sqrt(above^2 + band^2))
}

# The standard errors that a recovery's band gives to the default's tail index, and to
# the exponent from the `k_min` that the fit chose.
band_errors_of_fit <- function(recovered, options, k_min) {
  error_of <- function(field, ...) {
    options <- utils::modifyList(options, list(...))
    band_errors(recovered, function(tables) fit_tables(tables, options)[[field]])
  }
  list(
    index = error_of("index", method = "auto", k_max = Inf),
    gamma = if (!uses_far_tail(options)) error_of("gamma", k_min = k_min)
  )
}

sampling_half_width <- function(fit, level, replicates, seed) {
  if (is_recovered_fit(fit)) {
    return(normal_quantile(level) * fit$errors$band$gamma)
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

# Where gamma must exceed 1, the interval is symmetric in log(gamma - 1). The asinh keeps
# its width at twice `half`.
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

# NA where `fit` is NULL, or its data are too few for an interval.
try_bounds <- function(fit, seed, level = 0.95, replicates = 200) {
  none <- c(NA_real_, NA_real_)
  if (is.null(fit)) {
    return(none)
  }
  tryCatch(
    c(suppressMessages(term_bounds(fit, level, replicates, seed))),
    tracebias_error = function(e) none
  )
}
