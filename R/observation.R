# An observation is the network that was seen, with the `probe` that saw it and the
# size of the `whole`. What the method recorded is in its `columns`: those of
# `nodes` and `edges`, as in any network, and perhaps of `sources`. ?explore lists them.

new_observation <- function(network, probe, whole = NULL, columns = network$columns) {
  network$columns <- columns
  network[c("probe", "whole")] <- list(probe, whole)
  class(network) <- union("tracebias_observation", class(network))
  network
}

is_observation <- function(x) inherits(x, "tracebias_observation")

# A name that is no field gives the column of that name, or the nodes of that role.
#' @export
`$.tracebias_observation` <- function(x, name) x[[name]]

#' @export
`[[.tracebias_observation` <- function(x, name, ...) {
  if (!rlang::is_string(name) || name %in% names(x)) {
    return(NextMethod())
  }
  columns <- .subset2(x, "columns")
  role <- columns$nodes[["role"]]
  if (name %in% levels(role)) {
    return(names_at(x, which(role == name)))
  }
  columns$nodes[[name]] %||% columns$edges[[name]] %||% columns$sources[[name]]
}

# By the `mode` of degrees().
full_degree_columns <- c(all = "full_degree", `in` = "full_in_degree", out = "full_out_degree")

has_full_degrees <- function(x) !is.null(x$columns$nodes[["full_degree"]])

# The degrees as the observer has them, for a checked network or observation.
node_degrees <- function(x, mode = "all") {
  column <- full_degree_columns[[if (is_directed(x)) mode else "all"]]
  full <- x$columns$nodes[[column]]
  if (is.null(full)) call_cpp(cpp_degrees(x, mode)) else check_whole_numbers(full, column)
}

# The same observation on `network`, which has its edges with or without directions.
# Columns that go by edge cannot follow.
with_directions_of <- function(x, network) {
  nodes <- x$columns$nodes
  full <- nodes[["full_degree"]]
  nodes[c("seen_by", full_degree_columns)] <- NULL
  if (!is.null(full) && is_directed(network)) {
    nodes[full_degree_columns] <- list(2L * full, full, full)
  } else {
    nodes$full_degree <- full
  }
  new_observation(network, x$probe, x$whole, list(nodes = nodes, edges = list()))
}
