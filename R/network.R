# `from` and `to` count from 0, so that the core reads them in place. `columns` holds
# further values by node and by edge. `grown` marks a BA network whose edges are
# still in order of birth.
new_network <- function(edges, names = NULL, grown = FALSE) {
  network <- new_object(
    list(
      n = edges$n,
      from = edges$from,
      to = edges$to,
      checksum = edges$checksum,
      names = names,
      columns = list(nodes = list(), edges = list()),
      grown = grown
    ),
    "tracebias_network"
  )
  if (edges$directed) with_extras(network, directed = TRUE) else network
}

# Of a network or a model.
is_directed <- function(x) !is.null(.subset2(x, "directed"))

check_mode <- function(mode) check_choice(mode, "mode", c("all", "in", "out"))

# Whatever has directions keeps them if the mode needs them.
network_for_mode <- function(x, mode) {
  network <- if (mode == "all" || missing(x) || is_network(x)) {
    as_network(x)
  } else {
    as_network(x, TRUE)
  }
  if (mode != "all" && !is_directed(network)) {
    inform("`x` has no directions, so `mode` counts all edges. Read it with `directed = TRUE`.")
  }
  network
}

is_network <- function(x) inherits(x, "tracebias_network")

check_network <- function(x) {
  x <- check_object(x, "x", "tracebias_network", "a network")
  if (!length(x[["names"]]) %in% c(0, x[["n"]])) {
    abort_damaged("x")
  }
  x
}

report_dropped <- function(edges, others = NULL, notes = NULL) {
  dropped <- c(
    if (edges$loops > 0) show_count(edges$loops, "loop"),
    if (edges$repeats > 0) show_count(edges$repeats, "repeated edge"),
    others
  )
  if (length(dropped) > 0) {
    notes <- c(notes, paste0("Dropped ", toString(dropped), "."))
  }
  report_notes(notes)
}

#' Look at a network
#'
#' @inheritParams explore
#' @param mode For a directed network, whether to count the edges that point
#'   `"in"`, `"out"`, or `"all"` of both. Without directions they are the same.
#' @param ... Not used.
#' @return `n_nodes()` and `n_edges()` return a count. `degrees()` returns an
#'   integer for each node, named unless the nodes are simply 1 to n.
#'   `as.data.frame()` returns the edges, with node names in the columns `from`
#'   and `to`.
#' @examples
#' network <- as_network(data.frame(from = c("a", "b"), to = c("b", "c")))
#' n_nodes(network)
#' n_edges(network)
#' degrees(network)
#' as.data.frame(network)
#' @export
n_nodes <- function(x) as_network(x)$n

#' @rdname n_nodes
#' @export
n_edges <- function(x) length(as_network(x)$from)

#' @rdname n_nodes
#' @export
degrees <- function(x, mode = c("all", "in", "out")) {
  mode <- check_mode(mode)
  x <- network_for_mode(x, mode)
  result <- node_degrees(x, mode)
  names(result) <- x$names
  result
}

#' @rdname n_nodes
#' @export
as.data.frame.tracebias_network <- function(x, ...) {
  x <- check_network(x)
  new_table(lapply(call_cpp(cpp_ends(x)), names_at, network = x))
}

#' @export
format.tracebias_network <- function(x, ...) {
  x <- check_network(x)
  nodes <- if (is.null(x$whole)) {
    show_count(n_nodes(x), "node")
  } else {
    paste(show_number(n_nodes(x)), "of", show_count(x$whole, "node"))
  }
  kind <- if (is_directed(x)) "directed network" else "network"
  paste(kind, "of", nodes, "and", show_count(n_edges(x), "edge"))
}

#' @export
print.tracebias_network <- function(x, ...) {
  network <- check_network(x)
  paths <- network$columns$sources$paths
  print_lines(
    x,
    paste(if (is.null(network$whole)) "A" else "An explored", format(network)),
    if (has_full_degrees(network)) "Each node also showed its degree in the whole network",
    if (!is.null(paths)) {
      paste("From", show_count(sum(paths), "path"), "of", show_count(length(paths), "source"))
    }
  )
}

#' @export
summary.tracebias_network <- function(object, mode = "all", ...) {
  k <- degrees(object, mode)
  new_table(list(
    nodes = length(k),
    edges = n_edges(object),
    mean_degree = mean(k),
    median_degree = stats::median(k),
    max_degree = max(0, k)
  ))
}
