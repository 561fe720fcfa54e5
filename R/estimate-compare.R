#' Do two exponents differ?
#'
#' Gives the difference between two independent exponents, with an interval and a
#' p-value. The interval combines the two from [confint()][confint.tracebias_estimate],
#' by the method of Zou and Donner (2008). Those allow for bias as
#' well as chance, so the test is cautious.
#'
#' Exponents that were measured by different methods can differ by their methods
#' alone. Compare them only after recovery, as the example does.
#'
#' @param a,b Results of [fit_exponent()] or of [infer_exponent()].
#' @inheritParams sample_network
#' @param object A result of `compare_exponents()`.
#' @param ... Not used.
#' @return An `htest` for `a` less `b`. Its `plot()` shows both exponents.
#' @references Zou, G. Y. and Donner, A. (2008). Construction of confidence limits
#'   about effect measures: a general approach. *Statistics in Medicine* 27,
#'   1693-1702.
#' @family fits
#' @examples
#' # Two networks of one kind, measured in two ways.
#' model <- model_zipf(5e4, 8, 2.8)
#' a <- explore(sample_network(model, seed = 1), probe_edges(0.5), seed = 1)
#' walk <- probe_crawl(0.1, "walk", reports = "full")
#' b <- explore(sample_network(model, seed = 2), walk, seed = 1)
#'
#' # As measured they differ, but only by their methods.
#' compare_exponents(fit_exponent(a, "mle", 10), fit_exponent(b, "mle", 10), seed = 1)
#' comparison <- compare_exponents(infer_exponent(a), infer_exponent(b))
#' comparison
#' plot(comparison)
#' @export
compare_exponents <- function(a, b, seed = NULL) {
  seed <- if (!is.null(seed)) check_seed(seed)
  both <- rbind(exponent_with_bounds(a, "a", seed), exponent_with_bounds(b, "b", seed))
  margins <- margins_of_difference(both[1, 1], both[1, -1], both[2, 1], both[2, -1])
  difference <- both[[1, "gamma"]] - both[[2, "gamma"]]
  z <- normal_quantile(0.95) * difference / margins[[if (difference > 0) 1 else 2]]
  labels <- c(substitute(a), substitute(b))
  is_named <- vapply(labels, is.name, NA) & !identical(labels[[1]], labels[[2]])
  labels <- if (all(is_named)) as.character(labels) else c("a", "b")
  new_test(
    list(
      statistic = c(z = z),
      p.value = 2 * stats::pnorm(-abs(z)),
      conf.int = structure(difference + c(-1, 1) * margins, conf.level = 0.95),
      estimate = c(difference = difference),
      null.value = c(difference = 0),
      alternative = "two.sided",
      method = "Comparison of two degree exponents",
      data.name = paste0(labels, " (", show_exponent(both[, "gamma"]), ")", collapse = " and "),
      exponents = data.frame(label = labels, both)
    ),
    "tracebias_comparison"
  )
}

exponent_with_bounds <- function(x, arg, seed) {
  if (missing(x) || !inherits(x, c("tracebias_fit", "tracebias_inference"))) {
    abort_argument(arg, "a result of fit_exponent() or infer_exponent()", x)
  }
  x <- check_estimate(x, arg)
  if (x$status != "ok") {
    abort("`", arg, "` has no exponent to compare: its status is ", show_text(x$status), ".")
  }
  bounds <- confint(x, seed = seed)
  c(gamma = x$gamma, lower = bounds[[1]], upper = bounds[[2]])
}

#' @export
print.tracebias_comparison <- function(x, digits = 4, ...) NextMethod(digits = digits)

#' @export
confint.tracebias_comparison <- function(object, parm = "difference", level = 0.95, ...) {
  check_terms(parm, "difference")
  if (check_level(level) != 0.95) {
    abort_argument("level", "0.95, at which the exponents were compared", level)
  }
  interval_matrix(rbind(difference = c(object$conf.int)), level)
}

#' @rdname compare_exponents
#' @export
autoplot.tracebias_comparison <- function(object, ...) {
  check_no_dots(...)
  x <- check_object(object, "object", "tracebias_comparison", "a result of compare_exponents()")
  table <- x$exponents
  table$label <- factor(table$label, rev(table$label))
  ggplot2::ggplot(table, ggplot2::aes(.data$gamma, .data$label)) +
    ggplot2::geom_pointrange(ggplot2::aes(xmin = .data$lower, xmax = .data$upper)) +
    ggplot2::labs(
      x = quote(gamma),
      y = NULL,
      subtitle = paste("Difference:", show_estimate(x$estimate, x$conf.int, 2))
    ) +
    plot_theme()
}
