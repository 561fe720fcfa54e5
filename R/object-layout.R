# Every result is plain R data with a layout version. To change a layout, raise
# the version and add a step to `migrations`.
layout_version <- 3L

# `base` is a class of R's own that the object also has, such as "data.frame".
new_object <- function(fields, class, base = NULL) {
  attr(fields, "layout") <- layout_version
  class(fields) <- c(class, "tracebias_object", base)
  fields
}

# Fields that few objects need are left out where they are NULL.
with_extras <- function(x, ...) {
  extras <- list(...)
  for (name in names(extras)) {
    if (!is.null(extras[[name]])) x[[name]] <- extras[[name]]
  }
  x
}

# The mode of each field that a class cannot do without. The core checks for
# itself whatever could crash it.
required_fields <- list(
  tracebias_network = c(n = "numeric", from = "numeric", checksum = "numeric", columns = "list"),
  tracebias_runs = c(nodes = "numeric", observed = "list", true = "list", reached = "list"),
  tracebias_fit = c(gamma = "numeric", status = "character", options = "list", groups = "list"),
  tracebias_frechet = c(gamma = "numeric", scale = "numeric", counts = "list"),
  tracebias_recovered = c(n = "numeric", curve = "list", counts = "list", seen = "list"),
  tracebias_inference = c(gamma = "numeric", status = "character", method = "character")
)

# Returns the object in today's layout.
check_object <- function(x, arg, class, wanted) {
  if (!missing(x) && is.list(x) && !identical(attr(x, "layout"), layout_version)) {
    x <- in_current_layout(x, arg)
  }
  if (missing(x) || !inherits(x, class) || !is.list(x)) {
    abort_argument(arg, wanted, x)
  }
  modes <- unlist(unname(required_fields[class(x)]))
  if (!is.null(modes) && !identical(vapply(.subset(x, names(modes)), mode, ""), modes)) {
    abort_damaged(arg)
  }
  x
}

own_class <- function(x) Find(function(name) startsWith(name, "tracebias_"), oldClass(x))

in_current_layout <- function(x, arg) {
  layout <- attr(x, "layout")
  if (is.null(own_class(x))) {
    return(x)
  }
  if (is_number(layout) && layout > layout_version) {
    abort("`", arg, "` was made by a newer tracebias. Please upgrade.")
  }
  if (!is_number(layout) || !layout %in% seq_along(migrations)) {
    abort_damaged(arg)
  }
  tryCatch(migrate(x), error = function(e) abort_damaged(arg))
}

abort_damaged <- function(arg) abort("`", arg, "` was edited or damaged. Make it again.")

# Several times quicker than data.frame(), which matters in small calls.
new_table <- function(columns) {
  structure(columns, row.names = .set_row_names(length(columns[[1]])), class = "data.frame")
}
