# Every object answers R's usual questions, or says that it cannot.

#' Summaries and tables of any result
#'
#' Every object of this package answers `summary()`, `as.data.frame()`, `tidy()`,
#' `plot()` and `autoplot()`, and a fit also `confint()`, `predict()`, `logLik()`
#' and `vcov()`. Where one has no meaning, the error has the class
#' `tracebias_error`. A network plots as its degrees.
#'
#' @param object A fit from [fit_exponent()] or [fit_frechet()].
#' @param k Degrees, or `NULL` for those that were seen.
#' @param replicates,seed As for [confint()][confint.tracebias_fit].
#' @param ... Not used.
#' @return `logLik()` is that of the degrees in the range fitted. `predict()` has the
#'   fitted `probability` of each `degree` among all, and `NA` outside that range.
#'   For an exponent, `vcov()` is the variance that the width of its 95% interval implies.
#' @examples
#' network <- sample_network(model_ba(1e4), seed = 1)
#' summary(network)
#' fit <- fit_exponent(network, "mle")
#' summary(fit)
#' predict(fit, c(10, 100))
#' logLik(fit)
#' @importFrom stats logLik predict vcov
#' @export
predict.tracebias_fit <- function(object, k = NULL, ...) {
  check_no_dots(...)
  fit <- check_fit(object, "object")
  if (!is_distribution(fit)) {
    abort("`object` has no power law to predict from. Fit by \"mle\" for one.")
  }
  predict_between(k %||% pool(fit$groups)$degree, fit$k_min, fit$k_max, function(k) {
    fitted_probability(fit, k)
  })
}

predict_between <- function(k, lowest, highest, probability) {
  k <- as.double(check_whole_numbers(k, "k"))
  inside <- k >= lowest & k <= highest
  new_table(list(degree = k, probability = replace(k * NA, inside, probability(k[inside]))))
}

fitted_probability <- function(fit, degrees) {
  share <- fit$n_tail / sum(pool(fit$groups)$count)
  share * exp(cpp_power_law(fit, degrees)$log_probability)
}

#' @rdname predict.tracebias_fit
#' @export
logLik.tracebias_fit <- function(object, ...) {
  fit <- check_fit(object, "object")
  is_mle <- fit$method %in% c("mle", "auto") && !is_default(fit$options)
  if (!is_mle || !is.null(fit$recovery_errors)) {
    abort("`object` must be a fit by \"mle\" to degrees that were seen, to have a likelihood.")
  }
  structure(fit$log_likelihood, df = 1, nobs = fit$n_tail, class = "logLik")
}

#' @rdname predict.tracebias_fit
#' @export
vcov.tracebias_fit <- function(object, replicates = 200, seed = NULL, ...) {
  check_no_dots(...)
  error <- diff(c(confint(object, level = 0.95, replicates = replicates, seed = seed))) /
    (2 * stats::qnorm(0.975))
  matrix(error^2, dimnames = list("gamma", "gamma"))
}

plot_degrees <- function(object, mode = "all", ...) {
  check_no_dots(...)
  counts <- positive(degree_counts(object, mode = mode))
  distribution_plot(share_at_least(counts, "Degrees"), NULL, at_least_label) +
    ggplot2::theme(legend.position = "none")
}

tabulate_test <- function(x, ...) {
  new_table(as.list(c(
    estimate = unname(x$estimate),
    statistic = unname(x$statistic),
    p.value = x$p.value,
    conf.low = x$conf.int[1],
    conf.high = x$conf.int[2]
  )))
}

summarise_network <- function(object, mode = "all", ...) {
  k <- degrees(object, mode)
  new_table(list(
    nodes = length(k),
    edges = n_edges(object),
    mean_degree = mean(k),
    median_degree = stats::median(k),
    max_degree = max(0, k)
  ))
}

with_intervals <- function(x, ...) {
  # data.frame() passes arguments of its own.
  options <- list(...)[...names() %in% c("conf.level", "replicates", "seed")]
  do.call(tidy, c(list(x, conf.int = TRUE), options))
}

summarise_fit <- function(object, ...) {
  cbind(with_intervals(object, ...), glance(object)[c("method", "status", "k_min", "n_tail")])
}

# For each class, what the generics do that have no method in its own file.
usual_methods <- function() {
  table_of <- function(x, ...) as.data.frame(x)
  itself <- function(object, ...) object
  row_of <- function(x, ...) new_table(c(list(kind = x$kind), scalar_parameters(x)))
  description <- list(summary = itself, as.data.frame = row_of, tidy = row_of)
  estimates <- list(
    summary = function(object, ...) with_intervals(object, ...),
    as.data.frame = with_intervals
  )
  test <- list(summary = itself, as.data.frame = tabulate_test, tidy = tabulate_test)
  list(
    model = description,
    probe = description,
    network = list(summary = summarise_network, tidy = table_of, autoplot = plot_degrees),
    runs = list(summary = function(object, ...) summary(table_of(object)), tidy = table_of),
    recovered = list(summary = itself, tidy = table_of),
    sweep = list(tidy = table_of),
    projection = list(summary = itself, tidy = table_of),
    fit = list(summary = summarise_fit, as.data.frame = with_intervals),
    frechet = c(estimates, tidy = tidy.tracebias_fit),
    inference = c(estimates, vcov = vcov.tracebias_fit),
    model_test = test,
    comparison = test
  )
}

refusal <- function(generic) {
  force(generic)
  function(object, ...) {
    abort(
      sprintf("There is no %s() of %s. ", sub("auto", "", generic), show_value(object)),
      if (generic == "autoplot") "Plot simulate_exploration() of it." else "See as.data.frame()."
    )
  }
}

.onLoad <- function(libname, pkgname) {
  refused <- rlang::set_names(c("autoplot", "confint", "logLik", "predict", "vcov"))
  usual <- usual_methods()
  for (kind in names(usual)) {
    class <- paste0("tracebias_", kind)
    methods <- utils::modifyList(c(lapply(refused, refusal), plot = draw), usual[[kind]])
    for (generic in names(methods)) {
      if (!exists(paste0(generic, ".", class), topenv(), inherits = FALSE)) {
        registerS3method(generic, class, methods[[generic]], topenv())
      }
    }
  }
}
