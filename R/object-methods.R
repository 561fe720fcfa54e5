#' Summaries and tables of any result
#'
#' Every object of this package answers `summary()`, `as.data.frame()`, `tidy()`,
#' `plot()` and `autoplot()`. [Estimates][confint.tracebias_estimate] also answer
#' `coef()`, `confint()` and `vcov()`, and fits [predict()][predict.tracebias_fit] and
#' `logLik()`. Where one of these has no meaning, the error has the class
#' `tracebias_error`.
#'
#' @param x Any object of this package.
#' @param ... For `plot()`, passed to `autoplot()`.
#' @return `plot()` draws the ggplot that `autoplot()` makes, and returns it invisibly.
#'   A network plots as its degrees.
#' @examples
#' network <- sample_network(model_ba(1e4), seed = 1)
#' summary(network)
#' plot(network)
#' @export
plot.tracebias_object <- function(x, ...) {
  plot <- autoplot(x, ...)
  print(plot)
  invisible(plot)
}

#' @export
tidy.tracebias_object <- function(x, ...) as.data.frame(x)

#' @export
autoplot.tracebias_object <- function(object, ...) {
  abort_no_method("plot", object, "Plot simulate_exploration() of it.")
}

#' @export
confint.tracebias_object <- function(object, ...) abort_no_method("confint", object)

#' @export
logLik.tracebias_object <- function(object, ...) abort_no_method("logLik", object)

#' @export
predict.tracebias_object <- function(object, ...) abort_no_method("predict", object)

#' @export
vcov.tracebias_object <- function(object, ...) abort_no_method("vcov", object)

abort_no_method <- function(generic, object, advice = "See as.data.frame().") {
  abort("There is no ", generic, "() of ", show_value(object), ". ", advice)
}

# Tests are R's "htest", which prints itself.

new_test <- function(fields, class) new_object(fields, c(class, "tracebias_test"), "htest")

#' @export
summary.tracebias_test <- function(object, ...) object

#' @export
as.data.frame.tracebias_test <- function(x, ...) {
  new_table(as.list(c(
    estimate = unname(x$estimate),
    statistic = unname(x$statistic),
    p.value = x$p.value,
    conf.low = x$conf.int[1],
    conf.high = x$conf.int[2]
  )))
}
