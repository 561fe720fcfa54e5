#' @rdname recover_degrees
#' @export
autoplot.tracebias_recovered <- function(object, ...) {
  check_no_dots(...)
  x <- check_recovered(object, "object")
  if (x$status != "ok") {
    reason <- paste(strwrap(x$reason, 60), collapse = "\n")
    plot <- distribution_plot(share_at_least(x$seen, "Seen"), NULL, at_least_label)
    return(
      plot +
        ggplot2::labs(subtitle = reason) +
        ggplot2::theme(plot.subtitle = ggplot2::element_text(size = 8))
    )
  }
  # Below half a node, the curve is only the method's extrapolation.
  floor <- 0.5 / x$n
  curve <- as.data.frame(x)
  band <- band_table(curve[curve$at_least >= floor, ], "Recovered, with its 95% band")
  distribution_plot(share_at_least(x$seen, "Seen"), band, at_least_label, floor = floor)
}
