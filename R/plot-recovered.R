#' @rdname recover_degrees
#' @export
autoplot.tracebias_recovered <- function(object, ...) {
  check_no_dots(...)
  x <- check_recovered(object, "object")
  # Below half a node, the curve is only the method's extrapolation.
  floor <- 0.5 / x$n
  curve <- as.data.frame(x)
  curve <- curve[curve$at_least >= floor, ]
  curve$series <- "Recovered, with its 95% band"
  band_plot(share_at_least(x$seen, "Seen"), curve, floor)
}

# Shares with each degree or more: points, and a line `at_least` with its band.
band_plot <- function(points, curve, floor) {
  series <- c(points$series[1], curve$series[1])
  points$series <- factor(points$series, series)
  curve$series <- factor(curve$series, series)
  line <- curve[curve$at_least >= floor, ]
  ggplot2::ggplot(points, ggplot2::aes(.data$degree, .data$probability, colour = .data$series)) +
    ggplot2::geom_ribbon(
      ggplot2::aes(.data$degree, ymin = pmax(.data$lower, floor), ymax = pmax(.data$upper, floor)),
      curve,
      inherit.aes = FALSE,
      fill = series_colours[2],
      alpha = 0.2
    ) +
    ggplot2::geom_point(shape = 1, size = 1.5) +
    ggplot2::geom_line(ggplot2::aes(y = .data$at_least), line, linewidth = 0.7) +
    ggplot2::scale_colour_manual(values = series_colours, limits = series) +
    log_x() +
    log_y() +
    ggplot2::labs(x = quote(italic(k)), y = at_least_label) +
    plot_theme()
}
