#' Plot a sweep
#'
#' Measured exponents with their intervals, beside the true and the predicted
#' ones, in a panel for each network. A pale bar shows where single measurements
#' fall. A fixed network's own exponent is an estimate too, and a grey bar shows
#' its interval.
#'
#' @param object A table from [sweep_exploration()].
#' @param against The column for the horizontal axis. By default, the first
#'   numeric parameter that varies and that every row has, looking at the probes
#'   first; or else the probes themselves.
#' @inheritParams autoplot.tracebias_runs
#' @return A ggplot object. `plot()` draws it; use `autoplot()` to add to it.
#' @family plots
#' @examples
#' probes <- lapply(c(0.4, 0.7, 1), probe_tree)
#' sweep <- sweep_exploration(model_ba(1e4), probes, replicates = 20, seed = 1)
#' plot(sweep, against = "share_seen")
#' @export
autoplot.tracebias_sweep <- function(object, against = NULL, ...) {
  check_no_dots(...)
  table <- as.data.frame(object)
  needed <- c("network", "model", "probe", "gamma_measured")
  if (nrow(table) == 0 || !all(needed %in% names(table))) {
    abort("`object` must have rows, and all the columns ", toString(needed), ".")
  }
  table[setdiff(sweep_results, names(table))] <- NA_real_
  settings <- setdiff(names(table), c("network", sweep_results))
  of_probe <- settings[seq_along(settings) >= match("probe", settings)]
  of_model <- setdiff(settings, of_probe)
  varies <- function(name) length(unique(stats::na.omit(table[[name]]))) > 1
  is_axis <- function(name) is.numeric(table[[name]]) && !anyNA(table[[name]]) && varies(name)
  against <- against %||% Find(is_axis, c(of_probe, if (!varies("model")) of_model)) %||% "probe"
  against <- check_choice(against, "against", names(table))

  # A result on the axis stands in for the numbers that lead to it.
  on_axis <- c(against, if (against %in% sweep_results) Filter(is_axis, of_probe))
  label <- function(kind, columns) {
    row_labels(table, kind, Filter(varies, setdiff(columns, c(kind, on_axis))))
  }
  table$series <- label("probe", of_probe)
  table$panel <- if (against %in% of_model) {
    label("model", of_model)
  } else {
    factor(table$network, unique(table$network))
  }
  table$position <- if (against == "probe") table$series else table[[against]]
  sweep_plot(table, against)
}

row_labels <- function(table, kind, columns) {
  labels <- table[[kind]]
  for (name in columns) {
    labels <- ifelse(is.na(table[[name]]), labels, paste0(labels, ", ", name, " = ", table[[name]]))
  }
  factor(labels, unique(labels))
}

sweep_plot <- function(table, against) {
  references <- rbind(
    cbind(
      table,
      level = table$gamma_true,
      line = ifelse(table$model == "fixed", "Whole network", "True")
    ),
    cbind(table, level = table$gamma_predicted, line = "Predicted")
  )
  references <- references[!is.na(references$level), ]
  on_scale <- is.numeric(table$position) && anyDuplicated(table[c("panel", "series")]) > 0
  reference_layer <- if (on_scale) {
    ggplot2::geom_line(
      ggplot2::aes(y = .data$level, linetype = .data$line),
      references,
      show.legend = c(colour = FALSE, shape = FALSE, linetype = TRUE)
    )
  } else {
    mapping <- ggplot2::aes(ymin = .data$level, ymax = .data$level, linetype = .data$line)
    ggplot2::geom_errorbar(mapping, references, colour = "grey30")
  }
  spans_decades <- on_scale &&
    min(table$position) > 0 &&
    max(table$position) >= 30 * min(table$position)
  ggplot2::ggplot(table, ggplot2::aes(.data$position, colour = .data$series)) +
    ggplot2::geom_point(
      ggplot2::aes(y = .data$gamma_measured, shape = .data$series),
      size = 2.2,
      na.rm = TRUE
    ) +
    ggplot2::geom_linerange(
      ggplot2::aes(ymin = .data$lower, ymax = .data$upper),
      na.rm = TRUE,
      show.legend = FALSE
    ) +
    (if (nrow(references) > 0) list(reference_layer, line_scale())) +
    sweep_ranges(table) +
    (if (spans_decades) log_x()) +
    (if (against == "probe") {
      ggplot2::scale_x_discrete(labels = function(x) gsub(", ", "\n", x, fixed = TRUE))
    }) +
    series_scales(nlevels(table$series)) +
    (if (against == "probe") ggplot2::guides(colour = "none", shape = "none")) +
    ggplot2::facet_wrap("panel", labeller = ggplot2::label_wrap_gen(40)) +
    ggplot2::labs(x = against, y = quote(Exponent ~ gamma)) +
    plot_theme()
}

# The whole network's interval, and the range of single measurements.
sweep_ranges <- function(table) {
  bands <- unique(table[c("panel", "position", "true_lower", "true_upper")])
  band <- ggplot2::aes(.data$position, ymin = .data$true_lower, ymax = .data$true_upper)
  list(
    ggplot2::geom_linerange(
      band,
      bands,
      alpha = 0.12,
      linewidth = 9,
      inherit.aes = FALSE,
      na.rm = TRUE
    ),
    ggplot2::geom_linerange(
      ggplot2::aes(ymin = .data$single_lower, ymax = .data$single_upper),
      linewidth = 2.5,
      alpha = 0.3,
      na.rm = TRUE,
      show.legend = FALSE
    )
  )
}
