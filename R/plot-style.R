# One look for all plots. Series differ in shape and lightness as well as hue,
# so they stay apart in greyscale.

series_colours <- c("#1A1A1A", "#D55E00", "#0072B2", "#009E73", "#CC79A7", "#7F7F7F")
series_shapes <- c(1, 15, 2, 18, 6, 4)

# Sized for a journal's column of 3.4 inches.
plot_theme <- function() {
  ggplot2::theme_bw(base_size = 10) +
    ggplot2::theme(
      panel.grid = ggplot2::element_blank(),
      axis.text = ggplot2::element_text(colour = "black"),
      strip.background = ggplot2::element_blank(),
      legend.position = "bottom",
      legend.box = "vertical",
      legend.title = ggplot2::element_blank(),
      legend.margin = ggplot2::margin(0, 0, 0, 0),
      legend.spacing.y = grid::unit(0, "pt"),
      legend.key.width = grid::unit(15, "pt"),
      legend.key.height = grid::unit(11, "pt"),
      legend.box.spacing = grid::unit(3, "pt")
    )
}

# `keys` changes how the legend draws each series.
series_scales <- function(count, labels = ggplot2::waiver(), keys = list()) {
  scale <- function(manual, values, ...) {
    guide <- ggplot2::guide_legend(order = 1, ...)
    manual(values = rep_len(values, count), labels = labels, drop = FALSE, guide = guide)
  }
  list(
    scale(ggplot2::scale_colour_manual, series_colours, override.aes = keys),
    scale(ggplot2::scale_shape_manual, series_shapes)
  )
}

line_scale <- function() {
  ggplot2::scale_linetype_manual(
    values = c(Fitted = "solid", Predicted = "22", True = "11", `Whole network` = "13"),
    guide = ggplot2::guide_legend(order = 2, override.aes = list(colour = "black"))
  )
}

# As powers of ten where all breaks are such, and else as plain numbers.
log_labels <- function(breaks) {
  are_powers <- isTRUE(all.equal(log10(breaks), round(log10(breaks))))
  (if (are_powers) scales::label_log() else scales::label_number(drop0trailing = TRUE))(breaks)
}

log_x <- function() ggplot2::scale_x_log10(breaks = scales::breaks_log(4), labels = log_labels)
log_y <- function() ggplot2::scale_y_log10(breaks = scales::breaks_log(4), labels = log_labels)
