#' @rdname recover_degrees
#' @export
autoplot.tracebias_recovered <- function(object, ...) {
  check_no_dots(...)
  x <- check_recovered(object, "object")
  # Below half a node, the curve is only the method's extrapolation.
  floor <- 0.5 / x$n
  curve <- as.data.frame(x)
  band <- band_table(curve[curve$at_least >= floor, ], "Recovered, with its 95% band")
  distribution_plot(share_at_least(x$seen, "Seen"), band, at_least_label, floor = floor)
}
