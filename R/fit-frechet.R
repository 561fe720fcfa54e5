#' Fit a Frechet law to maximum degrees
#'
#' The largest of many draws from a power law with exponent `gamma` follows
#' `P(max <= k) = exp(-(k / scale)^(1 - gamma))`. This fits both parameters by
#' maximum likelihood. Each whole maximum stands for its unit interval, and
#' zeros are left out.
#'
#' @param x Runs from [simulate_exploration()], or the maximum degree of each
#'   network.
#' @inheritParams fit_exponent
#' @return A fit with the fields `gamma`, `scale` and `n_tail`, the number of
#'   maxima used. It has the methods of [any estimate][confint.tracebias_estimate], `glance()`,
#'   and [predict()][predict.tracebias_fit].
#' @inherit reproduce_paper references
#' @family fits
#' @examples
#' model <- model_er(12800, 0.025)
#' runs <- simulate_exploration(model, probe_threshold(13), 1000, seed = 1)
#' fit <- fit_frechet(runs, k_max = 250)
#' fit
#' confint(fit, seed = 1)
#' @export
fit_frechet <- function(x, k_max = Inf) {
  if (!missing(x) && is_runs(x)) {
    x <- check_runs(x)$max_degree
  }
  if (!missing(x) && is_graph(x)) {
    abort_argument("x", "runs, or the maximum degree of each of many networks", x)
  }
  counts <- as_counts(x)
  k_max <- check_k_max(k_max)
  inside <- counts_between(counts, 1, k_max)
  law <- fit_frechet_law(inside, k_max)
  if (!is.finite(law$gamma + law$scale)) {
    abort(
      "No finite estimate exists for `x`: it needs three or more distinct maxima ",
      show_range(1, k_max),
      "."
    )
  }
  fields <- list(
    log_likelihood = sum(inside$count * frechet_log_probability(law, inside$degree)),
    n_tail = sum(inside$count),
    counts = counts
  )
  new_estimate(c(law, fields), "tracebias_frechet")
}

frechet_log_probability <- function(law, maxima) {
  log_cdf <- function(x) -(x / law$scale)^(1 - law$gamma)
  log_between <- function(low, high) log_difference(log_cdf(high + 0.5), log_cdf(low - 0.5))
  log_between(maxima, maxima) - log_between(1, law$k_max)
}

fit_frechet_law <- function(maxima, k_max) {
  if (length(maxima$degree) < 3) {
    return(list(gamma = NA_real_, scale = NA_real_, k_max = k_max))
  }
  centre <- stats::weighted.mean(log(maxima$degree), maxima$count)
  spread <- sqrt(stats::weighted.mean((log(maxima$degree) - centre)^2, maxima$count))
  # The parameters are the logs of the shape and of the scale, in units of that spread.
  law_at <- function(at) {
    list(gamma = 1 + exp(at[1]) / spread, scale = exp(centre + at[2] * spread), k_max = k_max)
  }
  # The log of a Frechet variable has Gumbel's law. These are its estimates by moments.
  gumbel <- c(0.25, -0.45)
  log_probability <- function(at) frechet_log_probability(law_at(at), maxima$degree)
  law_at(maximise(log_probability, maxima$count, gumbel))
}

check_frechet <- function(x) check_object(x, "object", "tracebias_frechet", "a Frechet fit")

#' @export
term_values.tracebias_frechet <- function(x) c(gamma = x$gamma, scale = x$scale)

#' @export
term_bounds.tracebias_frechet <- function(x, level, replicates = 200, seed = NULL) {
  half <- normal_quantile(level) * sqrt(diag(vcov(x, replicates, seed)))
  cbind(coef(x) - half, coef(x) + half)
}

#' @export
vcov.tracebias_frechet <- function(object, replicates = 200, seed = NULL, ...) {
  check_no_dots(...)
  fit <- check_frechet(object)
  refit <- function(resamples, numbers) {
    laws <- lapply(lapply(resamples, counts_between, 1, fit$k_max), fit_frechet_law, fit$k_max)
    do.call(Map, c(c, laws))[c("gamma", "scale")]
  }
  refits <- bootstrap(list(fit$counts), check_resamples(replicates), check_seed(seed), refit)
  stats::cov(do.call(cbind, with_estimates(refits)))
}

#' @export
predict.tracebias_frechet <- function(object, k = NULL, ...) {
  check_no_dots(...)
  fit <- check_frechet(object)
  predict_between(k %||% fit$counts$degree, 1, fit$k_max, function(k) {
    fit$n_tail / sum(fit$counts$count) * exp(frechet_log_probability(fit, k))
  })
}

#' @export
logLik.tracebias_frechet <- function(object, ...) {
  structure(object$log_likelihood, df = 2, nobs = object$n_tail, class = "logLik")
}

#' @export
glance.tracebias_frechet <- function(x, ...) {
  new_table(unclass(x)[c("gamma", "scale", "k_max", "n_tail", "log_likelihood")])
}

#' @export
print.tracebias_frechet <- function(x, ...) {
  print_lines(
    x,
    paste0("Frechet fit: gamma = ", show_exponent(x$gamma), ", scale = ", show_digits(x$scale, 4)),
    paste(show_share(x$n_tail, sum(x$counts$count)), "maxima, those", show_range(1, x$k_max))
  )
}
