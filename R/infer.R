#' Work back to the true exponent
#'
#' How much of a measured exponent is the method? With no `model`, this fits the
#' distribution that [recover_degrees()] gives, fits the degrees as seen, and
#' reports both and their difference. Zeros are left out.
#'
#' The `status` is `"ok"`, or else `gamma` is `NA`, with a warning:
#'
#' * `"no tail"`: the recovered distribution may have a light tail.
#' * `"no fit"`: the data contradict the probe, or the model fails its check at the 5%
#'   level. So does one true model in 20.
#' * `"not identified"`: this kind of sample cannot tell, as [recover_degrees()] explains.
#'   With a model, its 95% interval is wider than 1.5, or leaves the range searched, from
#'   2.05 to 8.
#'
#' @section With a model:
#' A right model gives a much narrower interval. Its `gamma` is ignored; Zipf's
#' `mean_degree` is only where its estimate starts; `n` and `m` are taken as
#' known. Named baits, sources and targets are replaced by as many random ones, since
#' the names mean nothing in a model. A single numbered node is kept, as are the nodes
#' named in runs of a model.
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
#' @return An inference, with the fields `gamma`, `status` and `method`. It has the
#'   methods of [any estimate][confint.tracebias_estimate], `glance()` and `plot()`.
#'
#'   With no model, it also has the `measured` exponent, the `shift` (measured
#'   less recovered) and the `recovered` distribution. `tidy()` has a row for `gamma`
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
  inference <- if (is.null(model)) {
    infer_by_recovery(x, sample, seed, k_min)
  } else if (is.null(n) && is.null(k_min)) {
    infer_by_model(sample, check_model(model), seed)
  } else {
    abort("`n` and `k_min` must be NULL when `model` is given: the model settles both.")
  }
  warn_unless_ok(inference)
}

# An inference by recovery and one by a model are two classes, which share these.

check_inference <- function(x, arg = "x") {
  check_object(x, arg, "tracebias_inference", "a result of infer_exponent()")
}

#' @export
coef.tracebias_inference <- function(object, ...) c(gamma = object$gamma)

#' @export
glance.tracebias_inference <- function(x, ...) {
  x <- check_inference(x)
  shown <- c("method", "gamma", "status", "measured", "shift", "closest", "p_value")
  new_table(unclass(x)[intersect(shown, names(x))])
}

#' @export
print.tracebias_inference <- function(x, ...) {
  inference <- check_inference(x)
  print_lines(x, describe_inference(inference, term_bounds(inference, 0.95)))
}

#' @rdname autoplot.tracebias_fit
#' @export
autoplot.tracebias_inference <- function(object, ...) {
  check_no_dots(...)
  plot_inference(check_inference(object, "object"))
}

describe_inference <- function(x, bounds) UseMethod("describe_inference")

plot_inference <- function(x) UseMethod("plot_inference")

describe_term <- function(value, bounds, if_none, digits) {
  if (is.na(value)) {
    paste("none,", if_none)
  } else {
    show_estimate(value, if (!anyNA(bounds)) bounds, digits)
  }
}
