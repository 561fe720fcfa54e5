#' Plot a fit
#'
#' For [fit_exponent()], the `"tail"` view shows the share of positive degrees
#' that are at least `k`, with the fitted law and its `k_min`. The `"cutoff"`
#' view shows how the estimate moves with `k_min`: a true power law levels off.
#' For the default method, its points are those of `"mle"`.
#'
#' For [fit_frechet()], the plot shows the maxima with the fitted density. For
#' [infer_exponent()], it shows the recovered distribution, or the data with the
#' closest model's simulations.
#'
#' @param object A fit.
#' @param view Which of the two views.
#' @inheritParams autoplot.tracebias_runs
#' @return A ggplot object. `plot()` draws it; use `autoplot()` to add to it.
#' @family plots
#' @examples
#' fit <- fit_exponent(sample_network(model_ba(1e4), seed = 1), "mle")
#' plot(fit)
#' plot(fit, view = "cutoff")
#' @order 1
#' @export
autoplot.tracebias_fit <- function(object, view = c("tail", "cutoff"), ...) {
  check_no_dots(...)
  fit <- check_fit(object, "object")
  counts <- positive(pool(fit$groups))
  view <- check_choice(view, "view", c("tail", "cutoff"))
  plot <- if (view == "tail") tail_plot(fit, counts) else cutoff_plot(fit, counts)
  if (fit$status != "ok") {
    return(plot + ggplot2::labs(subtitle = "No exponent: the tail may be light"))
  }
  plot +
    ggplot2::geom_vline(xintercept = fit$k_min, linetype = "dotted") +
    ggplot2::labs(
      subtitle = bquote(
        gamma == .(show_exponent(fit$gamma)) ~ "from" ~ italic(k)[min] == .(fit$k_min)
      )
    )
}

tail_plot <- function(fit, counts) {
  line <- if (is_distribution(fit)) {
    degree <- spread_degrees(fit$k_min, min(fit$k_max, max(counts$degree)))
    beyond <- sum(counts$count[counts$degree > fit$k_max])
    expected <- beyond + fit$n_tail * cpp_power_law(fit, degree)$at_least
    curve_table(degree, expected / sum(counts$count), "Data", "Fitted")
  }
  distribution_plot(share_at_least(counts, "Data"), line, at_least_label)
}

cutoff_plot <- function(fit, counts) {
  enough <- count_at_least(counts) >= min(10, sum(counts$count), fit$n_tail, na.rm = TRUE)
  usable <- c(counts$degree[counts$degree < fit$k_max & enough], stats::na.omit(fit$k_min))
  k_min <- spread_degrees(min(usable), max(usable), 40)
  # The default corrects for the bend that this view is there to show.
  method <- if (fit$method == "auto" || fit$status != "ok") "mle" else fit$method
  gamma <- vapply(k_min, function(k) refit_with(fit, method = method, k_min = k)$gamma, 0)
  ggplot2::ggplot(
    data.frame(k_min, gamma)[!is.na(gamma), ],
    ggplot2::aes(.data$k_min, .data$gamma)
  ) +
    ggplot2::geom_point(shape = 1, size = 1.9) +
    ggplot2::geom_hline(yintercept = fit$gamma, colour = series_colours[2], na.rm = TRUE) +
    log_x() +
    ggplot2::labs(x = quote(italic(k)[min]), y = quote(gamma)) +
    plot_theme()
}

#' @rdname autoplot.tracebias_fit
#' @export
autoplot.tracebias_frechet <- function(object, ...) {
  check_no_dots(...)
  bins <- bin_degrees(new_table(check_frechet(object)$counts))
  degree <- spread_degrees(1, min(object$k_max, max(object$counts$degree)))
  distribution_plot(
    cbind(bins, series = "Maxima"),
    curve_table(degree, predict(object, degree)$probability, "Maxima", "Fitted"),
    quote(italic(P)(italic(k)[max])),
    x_label = quote(italic(k)[max])
  )
}
