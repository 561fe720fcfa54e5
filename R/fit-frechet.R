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
#' @param object A fit from `fit_frechet()`.
#' @param parm `"gamma"`, `"scale"` or both.
#' @param replicates The number of resamples.
#' @param level The confidence level.
#' @param seed A whole number, or `NULL` to draw one from R's generator.
#' @param ... Not used.
#' @return A fit with the fields `gamma`, `scale` and `n_tail`, the number of
#'   maxima used. It has the methods `coef()`, `confint()`, `glance()` and
#'   [the usual others][predict.tracebias_fit].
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
  estimate <- call_cpp(cpp_fit_frechet(counts, k_max))
  if (!is.finite(estimate$gamma + estimate$scale)) {
    abort(
      "No finite estimate exists for `x`: it needs three or more distinct maxima ",
      show_range(1, k_max),
      "."
    )
  }
  inside <- counts$degree >= 1 & counts$degree <= k_max
  log_chances <- cpp_frechet_log_probability(c(estimate, k_max = k_max), counts$degree[inside])
  fields <- list(
    log_likelihood = sum(counts$count[inside] * log_chances),
    n_tail = sum(counts$count[inside]),
    k_max = k_max,
    counts = counts
  )
  new_object(c(estimate, fields), "tracebias_frechet")
}

check_frechet <- function(x) check_object(x, "object", "tracebias_frechet", "a Frechet fit")

#' @rdname fit_frechet
#' @export
confint.tracebias_frechet <- function(
  object,
  parm = c("gamma", "scale"),
  level = 0.95,
  replicates = 200,
  seed = NULL,
  ...
) {
  level <- check_level(level)
  parm <- check_terms(parm, c("gamma", "scale"))
  half <- stats::qnorm((1 + level) / 2) * sqrt(diag(vcov(object, replicates, seed, ...)))
  interval_matrix((coef(object) - half)[parm], (coef(object) + half)[parm], level)
}

#' @export
vcov.tracebias_frechet <- function(object, replicates = 200, seed = NULL, ...) {
  check_no_dots(...)
  fit <- check_frechet(object)
  counts <- pool(list(fit$counts))
  refits <- bootstrap(counts, check_resamples(replicates), check_seed(seed), function(drawn, i) {
    unlist(cpp_fit_frechet(drawn, fit$k_max))
  })
  found <- !is.na(refits["gamma", ])
  report_failures(found)
  stats::cov(t(refits[, found]))
}

#' @export
predict.tracebias_frechet <- function(object, k = NULL, ...) {
  check_no_dots(...)
  fit <- check_frechet(object)
  predict_between(k %||% fit$counts$degree, 1, fit$k_max, function(k) {
    fit$n_tail / sum(fit$counts$count) * exp(call_cpp(cpp_frechet_log_probability(fit, k)))
  })
}

#' @export
logLik.tracebias_frechet <- function(object, ...) {
  structure(object$log_likelihood, df = 2, nobs = object$n_tail, class = "logLik")
}

#' @export
coef.tracebias_frechet <- function(object, ...) c(gamma = object$gamma, scale = object$scale)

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
