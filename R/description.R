# Models and probes are lists of checked arguments. The constructor of kind "x"
# is model_x() or probe_x(), and its C++ class registers under "x".

new_model <- function(kind, ...) {
  new_object(list(kind = kind, ...), "tracebias_model")
}

new_probe <- function(kind, ...) {
  new_object(list(kind = kind, ...), "tracebias_probe")
}

# Arguments that few need are left out at their defaults, where they are NULL.
with_extras <- function(x, ...) {
  extras <- list(...)
  for (name in names(extras)) {
    if (!is.null(extras[[name]])) x[[name]] <- extras[[name]]
  }
  x
}

check_nodes <- function(n, min = 1) check_whole(n, "n", min, max_nodes)

check_gamma <- function(gamma) check_above(gamma, "gamma", 2, 100)

check_threshold <- function(threshold) check_number(threshold, "threshold", 0, 500)

# Building it again catches fields that were edited by hand.
check_description <- function(x, arg, family) {
  wanted <- function() paste0("a ", family, " from one of the ", family, "_*() functions")
  x <- unclass(check_object(x, arg, paste0("tracebias_", family), wanted()))
  kind <- x[["kind"]]
  constructor <- if (rlang::is_string(kind)) topenv()[[paste0(family, "_", kind)]]
  if (!is.function(constructor)) {
    abort_damaged(arg)
  }
  arguments <- x[match(names(formals(constructor)), names(x), 0L)]
  do.call(constructor, c(arguments, x[["steps"]]), quote = TRUE)
}

check_model <- function(model, arg = "model") check_description(model, arg, "model")

check_probe <- function(probe, arg = "probe") check_description(probe, arg, "probe")

check_optional_probe <- function(probe, arg = "probe") {
  if (missing(probe) || !is.null(probe)) check_probe(probe, arg)
}

is_model <- function(x) inherits(x, "tracebias_model")

parameters <- function(x) {
  fields <- unclass(x)
  Filter(Negate(is.null), fields[names(fields) != "kind"])
}

format_description <- function(x, family) {
  values <- vapply(
    parameters(x),
    function(value) {
      if (is.function(value)) {
        "<function>"
      } else if (length(value) != 1) {
        paste0("<", show_count(length(value), "value"), ">")
      } else {
        show_value(value)
      }
    },
    ""
  )
  arguments <- toString(paste(names(values), "=", values, recycle0 = TRUE))
  sprintf("%s_%s(%s)", family, x$kind, arguments)
}

#' @export
format.tracebias_model <- function(x, ...) format_description(x, "model")

#' @export
format.tracebias_probe <- function(x, ...) {
  if (is.null(x[["steps"]])) {
    return(format_description(x, "probe"))
  }
  paste0("probe_chain(", toString(vapply(x$steps, format, "")), ")")
}

#' @export
print.tracebias_model <- function(x, ...) print_lines(x, format(x))

#' @export
print.tracebias_probe <- print.tracebias_model

# A checked model or network, as the core takes it.
source_for_core <- function(source) {
  if (is_model(source)) guard_functions(source) else source
}

# A checked probe, fitted to the model or network that it will explore.
probe_for_core <- function(probe, source) {
  if (is.null(probe)) {
    return(NULL)
  }
  # Without their classes, fields are much quicker to reach.
  probe <- unclass(probe)
  source <- unclass(source)
  n <- source[["n"]]
  if (n == 0) {
    abort("`x` has no nodes to explore.")
  }
  if (probe$kind == "growth") {
    check_grown(source)
  }
  if (probe$kind == "custom") {
    probe$sampler <- guard_sampler(probe$f, source[["names"]])
  }
  if (probe$kind == "chain") {
    later <- lapply(probe$steps[-1], probe_for_core, list(n = n))
    probe$steps <- c(list(probe_for_core(probe$steps[[1]], source)), later)
  }
  for (arg in c("sources", "targets")) {
    if (!is.null(probe[[arg]])) check_whole(probe[[arg]], arg, 1, n)
  }
  for (arg in c("from", "to")) {
    if (!is.null(probe[[arg]])) probe[[arg]] <- locate_nodes(probe[[arg]], source, arg) - 1
  }
  guard_functions(probe)
}

check_grown <- function(source) {
  if (!identical(source$kind, "ba") && !isTRUE(source$grown)) {
    abort(
      "`probe` is probe_growth(), which follows the order of birth, so it ",
      "needs model_ba() or a network sampled from it. Use probe_tree()."
    )
  }
  if (is_directed(source)) {
    abort("`probe` is probe_growth(), which goes against the links, so it needs no directions.")
  }
}

# A probe's steps, or the probe itself.
steps_of <- function(probe) probe[["steps"]] %||% list(probe)
