# The one plot of degree distributions: points and lines on logarithmic axes.
#
# Both tables have `degree`, `probability` and `series`. Lines with a `line` from
# line_scale() belong to a series of points. Lines with a `lower` and an `upper` bound
# are a series of their own, with a band. They end at the probability `floor`.
distribution_plot <- function(
  points,
  lines,
  y_label,
  labels = ggplot2::waiver(),
  x_label = quote(italic(k)),
  floor = min(points$probability) / 3
) {
  if (nrow(points) == 0) {
    abort("There is nothing to plot: no node has an edge.")
  }
  has_band <- !is.null(lines$upper)
  series <- unique(c(points$series, if (has_band) lines$series))
  points$series <- factor(points$series, series)
  if (!is.null(lines)) {
    lines$series <- factor(lines$series, series)
  }
  visible <- lines[which(lines$probability >= floor), ]
  keys <- if (has_band) list(shape = c(series_shapes[1], NA), linetype = c("blank", "solid"))
  ggplot2::ggplot(points, ggplot2::aes(.data$degree, .data$probability, colour = .data$series)) +
    (if (has_band) band_layer(lines, floor)) +
    ggplot2::geom_point(ggplot2::aes(shape = .data$series), points, size = 1.5) +
    (if (has_band) {
      ggplot2::geom_line(data = visible, linewidth = 0.7)
    } else if (NROW(visible) > 1) {
      styled_lines(visible)
    }) +
    series_scales(length(series), labels, as.list(keys)) +
    log_x() +
    log_y() +
    ggplot2::labs(x = x_label, y = y_label) +
    plot_theme()
}

band_layer <- function(lines, floor) {
  ggplot2::geom_ribbon(
    ggplot2::aes(.data$degree, ymin = pmax(.data$lower, floor), ymax = pmax(.data$upper, floor)),
    lines,
    inherit.aes = FALSE,
    fill = series_colours[2],
    alpha = 0.2
  )
}

styled_lines <- function(lines) {
  list(
    ggplot2::geom_line(
      ggplot2::aes(linetype = .data$line),
      lines,
      linewidth = 0.45,
      show.legend = c(colour = FALSE, shape = FALSE, linetype = TRUE)
    ),
    line_scale()
  )
}

curve_table <- function(degree, probability, series, line) {
  data.frame(degree, probability, series, line)
}

# From a table whose `at_least` has a `lower` and an `upper` bound.
band_table <- function(curve, series) cbind(curve, probability = curve$at_least, series = series)

share_at_least <- function(counts, series) {
  probability <- count_at_least(counts) / sum(counts$count)
  data.frame(degree = counts$degree, probability, series = rep(series, length(probability)))
}

at_least_label <- quote(italic(P)("degree" >= italic(k)))

#' @export
autoplot.tracebias_network <- function(object, mode = "all", ...) {
  check_no_dots(...)
  counts <- positive(degree_counts(object, mode = mode))
  distribution_plot(share_at_least(counts, "Degrees"), NULL, at_least_label) +
    ggplot2::theme(legend.position = "none")
}
