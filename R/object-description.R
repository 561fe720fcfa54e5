# Models and probes are descriptions: lists of checked arguments. The constructor of
# kind "x" is model_x() or probe_x(), and its C++ class registers under "x". An
# argument that is a list holds the constructor's `...`.

new_description <- function(kind, arguments, class) {
  new_object(c(list(kind = kind), arguments), c(class, "tracebias_description"))
}

# Building it again checks its arguments, which may have been edited by hand.
check_description <- function(x, arg, family) {
  wanted <- function() paste0("a ", family, " from one of the ", family, "_*() functions")
  x <- unclass(check_object(x, arg, paste0("tracebias_", family), wanted()))
  kind <- x[["kind"]]
  constructor <- if (rlang::is_string(kind)) topenv()[[paste0(family, "_", kind)]]
  if (!is.function(constructor)) {
    abort_damaged(arg)
  }
  accepted <- names(formals(constructor))
  dots <- if ("..." %in% accepted) Find(is.list, x)
  rebuilt <- do.call(constructor, c(x[match(accepted, names(x), 0L)], dots), quote = TRUE)
  `attr<-`(rebuilt, "unstated", attr(x, "unstated"))
}

# Whether the user left out an argument whose default does not suit their own data. The
# constructor lists those in the attribute "unstated".
is_unstated <- function(x, arg) arg %in% attr(x, "unstated")

parameters <- function(x) {
  fields <- unclass(x)
  Filter(Negate(is.null), fields[names(fields) != "kind"])
}

format_argument <- function(value, name) {
  if (is.list(value)) {
    return(toString(vapply(value, format, "")))
  }
  shown <- if (is.function(value)) {
    "<function>"
  } else if (length(value) != 1) {
    paste0("<", show_count(length(value), "value"), ">")
  } else {
    show_value(value)
  }
  paste(name, "=", shown)
}

# Parameters that fit in a cell of a table. Node names are text, as they may be several.
scalar_parameters <- function(x) {
  values <- parameters(x)
  are_names <- names(values) %in% node_arguments
  values[are_names] <- lapply(values[are_names], toString, width = 40)
  are_lists <- vapply(values, is.list, NA)
  values[are_lists] <- lapply(values[are_lists], format_argument)
  Filter(function(value) is.atomic(value) && length(value) == 1, values)
}

#' @export
format.tracebias_description <- function(x, ...) {
  values <- parameters(x)
  arguments <- unlist(Map(format_argument, values, names(values)))
  sprintf("%s_%s(%s)", if (is_model(x)) "model" else "probe", x$kind, toString(arguments))
}

#' @export
print.tracebias_description <- function(x, ...) print_lines(x, format(x))

#' @export
summary.tracebias_description <- function(object, ...) object

#' @export
as.data.frame.tracebias_description <- function(x, ...) {
  new_table(c(list(kind = x$kind), scalar_parameters(x)))
}
