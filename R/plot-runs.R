#' Plot runs
#'
#' The degree distributions of the original and the explored networks, in
#' logarithmic bins, with the prediction for each where there is one.
#'
#' @param object Runs from [simulate_exploration()].
#' @param fits A fit to these runs, or a list of them, to draw as lines.
#' @param rescale Plot `k^rescale * P(k)`, which is flat for that exponent.
#' @inheritParams n_nodes
#' @param ... Not used.
#' @return A ggplot object. `plot()` draws it; use `autoplot()` to add to it.
#' @family plots
#' @examples
#' runs <- simulate_exploration(model_ba(1e4), probe_tree(0.5), 50, seed = 1)
#' plot(runs, fits = fit_exponent(runs, "mle", k_min = 10))
#' @export
autoplot.tracebias_runs <- function(object, fits = NULL, rescale = 0, mode = "all", ...) {
  check_no_dots(...)
  runs <- runs_in_mode(check_runs(object), check_mode(mode))
  if (mode != "all" && !is.null(runs$one_way)) {
    runs["model"] <- list(NULL) # predictions are for all edges together
  }
  fits <- if (!is.null(fits)) lapply(as_plain_list(fits, "fits", "a fit"), check_fit, "fits")
  rescale <- check_number(rescale, "rescale", 0, 10)
  series <- c(true = "Original", observed = "Explored")
  if (is.null(runs$probe)) {
    series <- c(observed = "Original")
  }
  series <- series[vapply(names(series), has_counts, NA, runs = runs)]
  fits <- Filter(function(fit) fit$which %in% names(series) && is_distribution(fit), fits)

  points <- lapply(names(series), function(which) {
    bins <- bin_degrees(runs, which)
    cbind(bins, series = rep(series[[which]], nrow(bins)))
  })
  lines <- c(
    Map(predicted_curve, list(runs), names(series), points),
    lapply(fits, function(fit) fitted_curve(fit, series[[fit$which]]))
  )
  rescaled <- function(tables) {
    table <- do.call(rbind, tables)
    if (!is.null(table)) {
      table$probability <- table$probability * table$degree^rescale
    }
    table
  }
  y_label <- if (rescale == 0) quote(italic(P(k))) else bquote(italic(k)^.(rescale) * italic(P(k)))
  labels <- lapply(names(series), function(which) {
    fit <- Find(function(fit) fit$which == which, fits)
    if (is.null(fit)) {
      series[[which]]
    } else {
      bquote(.(series[[which]]) * "," ~ gamma == .(show_exponent(fit$gamma, 2)))
    }
  })
  distribution_plot(
    rescaled(points),
    rescaled(lines),
    y_label,
    as.expression(labels)[vapply(points, nrow, 0) > 0]
  )
}

predicted_curve <- function(runs, which, bins) {
  if (is.null(runs$model) || nrow(bins) == 0) {
    return(NULL)
  }
  degree <- spread_degrees(min(bins$degree), 1.15 * max(bins$degree))
  probe <- if (which == "observed") check_optional_probe(runs$probe)
  probability <- predict_quietly("degrees", check_model(runs$model), probe, degree)
  curve_table(degree, as.vector(probability), bins$series[1], "Predicted")
}

fitted_curve <- function(fit, series) {
  counts <- pool(fit$groups)
  degree <- spread_degrees(fit$k_min, min(fit$k_max, max(counts$degree)), 20)
  curve_table(degree, fitted_probability(fit, degree), series, "Fitted")
}
