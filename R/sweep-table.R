# The columns that describe each row of a sweep.

source_labels <- function(sources) {
  labels <- rlang::names2(sources)
  make.unique(
    ifelse(nzchar(labels), labels, vapply(sources, format, "", USE.NAMES = FALSE)),
    sep = " "
  )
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
  "true_lower",
  "true_upper",
  "gamma_measured",
  "lower",
  "upper",
  "k_min",
  "single_lower",
  "single_upper",
  "shift",
  "shift_lower",
  "shift_upper",
  "gamma_predicted",
  "share_seen",
  "edges_seen"
)

# Joins lists of columns, with NA for those that one lacks.
bind_rows <- function(parts, first) {
  names <- c(setdiff(c(first, unlist(lapply(parts, names))), sweep_results), sweep_results)
  table <- lapply(rlang::set_names(names), function(name) {
    values <- lapply(parts, function(part) part[[name]] %||% rep(NA_real_, length(part[[1]])))
    unlist(values, use.names = FALSE)
  })
  new_object(new_table(table), "tracebias_sweep", "data.frame")
}

# nolint start: object_name_linter. The name is that of the generic.
#' @export
rbind.tracebias_sweep <- function(..., deparse.level = 1) {
  # nolint end
  sweeps <- Filter(Negate(is.null), list(...))
  of_model <- function(sweep) {
    if (!is.data.frame(sweep)) {
      abort_argument("...", "sweeps", sweep)
    }
    utils::head(names(sweep), match("probe", names(sweep), 1) - 1)
  }
  table <- bind_rows(sweeps, unlist(lapply(sweeps, of_model)))
  table[names(table) %in% unlist(lapply(sweeps, names))]
}

#' @export
print.tracebias_sweep <- function(x, ..., digits = 3) {
  shown <- as.data.frame(x)
  # A label that only repeats the model's columns is left out.
  if (!is.null(shown$network) && all(startsWith(as.character(shown$network), "model_"))) {
    shown$network <- NULL
  }
  is_blank <- names(shown) %in% c("true_lower", "true_upper") & all(is.na(shown$true_lower))
  print(shown[!is_blank], digits = digits, ...)
  invisible(x)
}
