# The columns that describe each row of a sweep.

source_labels <- function(sources) {
  labels <- rlang::names2(sources)
  make.unique(
    ifelse(nzchar(labels), labels, vapply(sources, format, "", USE.NAMES = FALSE)),
    sep = " "
  )
}

# Parameters that fit in a cell. Node names are text, as they may be several.
scalar_parameters <- function(x) {
  values <- parameters(x)
  named <- names(values) %in% c("from", "to")
  values[named] <- lapply(values[named], toString, width = 40)
  Filter(function(value) is.atomic(value) && length(value) == 1, values)
}

model_columns <- function(source) {
  columns <- if (is_model(source)) scalar_parameters(source) else list(n = source$n)
  names(columns) <- sub("^(p|threshold)$", "model_\\1", names(columns))
  columns
}

describe_setting <- function(runs) {
  c(
    list(model = runs$model$kind %||% "fixed"),
    model_columns(runs$model %||% runs),
    list(probe = runs$probe$kind %||% "none"),
    if (!is.null(runs$probe)) scalar_parameters(runs$probe)
  )
}

sweep_results <- c(
  "gamma_true",
  "gamma_measured",
  "lower",
  "upper",
  "gamma_predicted",
  "share_seen"
)

bind_rows <- function(rows, first) {
  names <- c(setdiff(c(first, unlist(lapply(rows, names))), sweep_results), sweep_results)
  new_table(lapply(rlang::set_names(names), function(name) {
    unlist(lapply(rows, function(row) row[[name]] %||% NA), use.names = FALSE)
  }))
}

#' @export
print.tracebias_sweep <- function(x, ..., digits = 3) {
  shown <- as.data.frame(x)
  # A label that only repeats the model's columns is left out.
  if (!is.null(shown$network) && all(startsWith(as.character(shown$network), "model_"))) {
    shown$network <- NULL
  }
  print(shown, digits = digits, ...)
  invisible(x)
}
