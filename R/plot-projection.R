#' @rdname project_sources
#' @export
autoplot.tracebias_projection <- function(object, ...) {
  check_no_dots(...)
  table <- as.data.frame(object)
  if (nrow(table) == 0 || !all(c("sources", "edges", "lower", "upper", "kind") %in% names(table))) {
    abort_damaged("object")
  }
  table$kind <- factor(table$kind, c("seen", "projected"), c("Seen", "Projected"))
  ggplot2::ggplot(table, ggplot2::aes(.data$sources, .data$edges)) +
    ggplot2::geom_ribbon(
      ggplot2::aes(ymin = .data$lower, ymax = .data$upper),
      fill = series_colours[2],
      alpha = 0.2
    ) +
    ggplot2::geom_point(ggplot2::aes(colour = .data$kind, shape = .data$kind), size = 1.5) +
    series_scales(2) +
    ggplot2::expand_limits(x = 0, y = 0) +
    ggplot2::labs(x = "Sources", y = "Edges") +
    plot_theme()
}
