#' Work back to the true exponent
#'
#' How much of a measured exponent is the method? With no `model`, this fits the
#' distribution that [recover_degrees()] gives, fits the degrees as seen, and
#' reports both and their difference. Zeros are left out.
#'
#' The `status` is `"ok"`, or else `gamma` is `NA`, with a warning:
#'
#' * `"no tail"`: the recovered distribution may have a light tail.
#' * `"no fit"`: the model fails its check, at the 5% level. So does one true
#'   model in 20.
#' * `"not identified"`: the model's 95% interval is wider than 1.5, or leaves the
#'   range searched, from 2.05 to 8.
#'
#' @section With a model:
#' A right model gives a much narrower interval. Its `gamma` is ignored; Zipf's
#' `mean_degree` is only where its estimate starts; `n` and `m` are taken as
#' known. Named baits, sources and targets are replaced by as many random ones.
#'
#' The estimate is the one whose simulations, all with the same random numbers,
#' best match the data in the number of nodes, the mean and largest log degree,
#' and the shares above some degrees: the method `"simulation"`. Where
#' [predict_degrees()] has a formula, the method is `"likelihood"`: the search
#' starts at the maximum of that likelihood and also matches its slope. Either way
#' it costs several hundred replicates, and the interval comes from their spread,
#' so it allows for nodes that are not independent. For runs, it is that of at
#' most five networks, or of one if the network was fixed.
#'
#' @inheritParams recover_degrees
#' @param model A [model_ba()] or [model_zipf()], or `NULL` to assume none.
#' @param probe A probe that describes how `x` was measured, if `x` does not know.
#'   With a model, no probe at all means the whole network.
#' @param n With no model, the number of nodes of the whole network, if known.
#' @param k_min With no model: `NULL` for the exponents of the far tails, or a
#'   degree from which to fit both distributions by `"mle"`.
#' @return An inference, with the fields `gamma`, `status` and `method`, and the
#'   methods `coef()`, `confint()`, `tidy()`, `glance()` and `plot()`.
#'
#'   With no model, it also has the `measured` exponent, the `shift` (measured
#'   less true) and the `recovered` distribution. `tidy()` has a row for `gamma`
#'   and for each of those two, and `confint()` takes their names as `parm`.
#'
#'   With one, it has the fitted `model`; `closest`, the best exponent whatever
#'   the status; and the check's `p_value`.
#' @references Gourieroux, C., Monfort, A. and Renault, E. (1993). Indirect
#'   inference. *Journal of Applied Econometrics* 8, S85-S118.
#' @family fits
#' @examples
#' truth <- sample_network(model_ba(2e4, m = 2, gamma = 2.7), seed = 1)
#' seen <- explore(truth, probe_crawl(0.1, "walk", reports = "full"), seed = 1)
#' infer_exponent(seen)
#' infer_exponent(seen, model_ba(2e4, m = 2), seed = 1)
#' @export
infer_exponent <- function(
  x,
  model = NULL,
  probe = NULL,
  seed = NULL,
  n = NULL,
  k_min = NULL,
  mode = "all"
) {
  if (inherits(model, "tracebias_probe")) {
    abort("`model` must be a model, not a probe. Give the probe by name, as `probe =`.")
  }
  sample <- as_sample(x, probe, n, mode)
  fields <- if (is.null(model)) {
    infer_by_recovery(x, sample, seed, k_min)
  } else if (is.null(n) && is.null(k_min)) {
    infer_by_model(sample, check_model(model), seed)
  } else {
    abort("`n` and `k_min` must be NULL when `model` is given: the model settles both.")
  }
  inference <- new_object(fields, "tracebias_inference")
  if (inference$status != "ok") {
    warn(explain_status(inference))
  }
  inference
}

infer_by_recovery <- function(x, sample, seed, k_min) {
  options <- check_fit_options(if (is.null(k_min)) "auto" else "mle", k_min)
  recovered <- recover_sample(sample, seed)
  true <- fit_quietly(recovered, options)
  measured <- try_fit(
    if (is_runs(x)) runs_in_mode(x, sample$mode) else new_table(sample$counts),
    options,
    "observed",
    1
  )
  list(
    gamma = true$gamma,
    status = true$status,
    method = "recovery",
    measured = measured$gamma %||% NA_real_,
    shift = (measured$gamma %||% NA_real_) - true$gamma,
    probe = sample$probe,
    recovered = recovered,
    fits = list(gamma = true, measured = measured)
  )
}

check_inference <- function(x, arg = "x") {
  x <- check_object(x, arg, "tracebias_inference", "a result of infer_exponent()")
  if (!is.double(x$gamma) || !rlang::is_string(x$status) || !rlang::is_string(x$method)) {
    abort_damaged(arg)
  }
  x
}

has_model <- function(inference) inference$method != "recovery"

explain_status <- function(x) {
  is_among <- identical(x$probe$kind, "crawl") && is.null(x$probe$reports)
  switch(
    x$status,
    "no tail" = paste(
      "No true exponent: the recovered distribution has no heavy tail, or this sample cannot",
      "rule out a light one. See plot() of this result, or set `k_min` to fit from that degree."
    ),
    "no fit" = paste(
      "The model does not fit: at no exponent does it reproduce the degrees seen.",
      if (is_among) full_degrees_hint else "Try it with no model."
    ),
    "The data cannot tell exponents apart, or point outside the range searched. Try no model."
  )
}

#' @export
print.tracebias_inference <- function(x, ...) {
  check_inference(x)
  reasons <- c(
    "no tail" = "for want of a heavy tail",
    "no fit" = "since the model does not fit",
    "not identified" = "since the data cannot tell"
  )
  line <- function(label, term, status = x$status, digits = 2) {
    bounds <- confint(x, term)
    shown <- show_estimate(x[[term]], if (!anyNA(bounds)) bounds, digits)
    paste(label, if (is.na(x[[term]])) paste("none,", reasons[[status]]) else shown)
  }
  if (has_model(x)) {
    return(print_lines(
      x,
      line("True exponent: gamma =", "gamma", digits = 3),
      describe_model_fit(x)
    ))
  }
  print_lines(
    x,
    line("Measured exponent:", "measured", "no tail"),
    line("True exponent:    ", "gamma"),
    if (!is.na(x$shift)) line("Due to the method:", "shift"),
    if (isTRUE(prod(confint(x, "shift")) < 0)) {
      "That interval holds 0: the method may have no share."
    }
  )
}

#' @export
coef.tracebias_inference <- function(object, ...) c(gamma = object$gamma)

inference_terms <- function(x) c("gamma", if (!has_model(x)) c("measured", "shift"))

#' @export
confint.tracebias_inference <- function(object, parm = "gamma", level = 0.95, ...) {
  x <- check_inference(object, "object")
  level <- check_level(level)
  parm <- check_terms(parm, inference_terms(x))
  bounds <- if (has_model(x)) rbind(gamma = model_bounds(x, level)) else recovery_bounds(x, level)
  interval_matrix(rlang::set_names(bounds[parm, 1], parm), bounds[parm, 2], level)
}

# The errors of the two fits are taken as independent, which is cautious.
recovery_bounds <- function(x, level) {
  true <- try_bounds(x$fits$gamma, 1, level)
  measured <- try_bounds(x$fits$measured, 1, level)
  reach <- reach_of_difference(x$measured, measured, x$gamma, true)
  rbind(gamma = true, measured, shift = x$shift + c(-1, 1) * reach)
}

# nolint start: object_name_linter. The names are those of the generic.
#' @export
tidy.tracebias_inference <- function(x, conf.int = FALSE, conf.level = 0.95, ...) {
  terms <- inference_terms(check_inference(x))
  tidy_terms(x, unlist(x[terms]), conf.int, conf.level, parm = terms)
}
# nolint end

#' @export
glance.tracebias_inference <- function(x, ...) {
  own <- if (has_model(check_inference(x))) c("closest", "p_value") else c("measured", "shift")
  new_table(unclass(x)[c("method", "gamma", "status", own)])
}
