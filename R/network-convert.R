#' Convert to and from a network
#'
#' A network is simple. Weights, loops and repeated edges are dropped, and so are
#' directions unless you keep them; one message counts them. A node that had only
#' a loop stays.
#'
#' Ids are names, never positions: the edges 1-2 and 2-7 make three nodes. A
#' number and the same number as text name one node.
#'
#' @param x One of:
#'   * a data frame of edges. Its ends are the columns named like `from` and
#'     `to` or `source` and `target`, or else the first two;
#'   * a base matrix with two columns, which is always taken as edges;
#'   * any other square matrix, or a sparse one from the Matrix package, as an
#'     adjacency matrix whose rows lead to its columns;
#'   * an igraph object. Nodes are named by the attribute `name`, or else `id`
#'     or `label`, whichever comes first and is unique, or else 1 to n;
#'   * a network of statnet's network package.
#' @param directed Whether to keep directions. An edge that has none then leads
#'   both ways. A network of this package stays as it is unless this is given.
#' @param ... Not used.
#' @return A network. `igraph::as.igraph()` turns one into an igraph
#'   object with the same node names.
#' @seealso [read_network()]
#' @examples
#' as_network(cbind(c(1, 2, 7, 2), c(2, 7, 7, 1)))
#' @order 1
#' @export
as_network <- function(x, directed = FALSE) {
  if (!missing(x) && is_network(x) && missing(directed)) {
    return(check_network(x))
  }
  directed <- check_flag(directed, "directed")
  convert <- if (!missing(x)) find_converter(x)
  if (is.null(convert)) {
    wanted <- if (!missing(x) && is_model(x)) {
      "a network, such as sample_network() draws from a model"
    } else {
      paste(
        "a network, an igraph or statnet object, a data frame or two-column matrix of edges,",
        "or a square adjacency matrix"
      )
    }
    abort_argument("x", wanted, x)
  }
  convert(x, directed)
}

find_converter <- function(x) {
  if (is_network(x)) {
    redirect_network
  } else if (inherits(x, "igraph")) {
    network_from_igraph
  } else if (inherits(x, "network")) {
    network_from_statnet
  } else if (is.data.frame(x) && length(x) >= 2) {
    network_from_table
  } else if (is.matrix(x) && ncol(x) == 2) {
    function(x, directed) network_from_ends(x[, 1], x[, 2], directed)
  } else if (inherits(x, "Matrix") || (is.matrix(x) && nrow(x) == ncol(x) && nrow(x) > 2)) {
    network_from_adjacency
  }
}

redirect_network <- function(x, directed) {
  x <- check_network(x)
  if (directed == is_directed(x)) {
    return(x)
  }
  ends <- call_cpp(cpp_ends(x))
  network <- network_from_positions(ends, x$n, x$names, is_directed(x), directed)
  if (is_observation(x)) with_directions_of(x, network) else network
}

network_from_table <- function(x, directed) {
  size <- nrow(x)
  is_square <- size >= 3 && ncol(x) %in% (size + 0:1)
  if (is_square && all(as.matrix(x)[, ncol(x) - 0:(size - 1)] %in% 0:1)) {
    abort("`x` looks like an adjacency matrix, not edges. Pass as.matrix() of its numbers.")
  }
  ends <- named_end_columns(names(x)) %||% 1:2
  network_from_ends(x[[ends[1]]], x[[ends[2]]], directed, further_columns(length(x)))
}

further_columns <- function(width) {
  if (width > 2) paste(show_count(width - 2, "further column"), "(such as weights)")
}

network_from_ends <- function(from, to, directed, dropped = NULL) {
  for (ids in list(from, to)) {
    if (!is_name_vector(ids)) abort_argument("x", "edges whose ends are numbers or text", ids)
  }
  ends <- index_ends(as_node_names(from, "x"), as_node_names(to, "x"))
  if (anyNA(ends, recursive = TRUE) || !all(nzchar(ends$names))) {
    row <- which(from %in% c(NA, "") | to %in% c(NA, ""))[1]
    abort("`x` must have two ends in every row, but one is missing in row ", row, ".")
  }
  network_from_index(ends, directed, dropped)
}

# Integer ids stay as they are. Text becomes positions among distinct `names`.
index_ends <- function(from, to) {
  if (is.integer(from) && is.integer(to)) {
    return(list(names = NULL, from = from, to = to))
  }
  call_cpp(cpp_index_text(c(as.character(from), as.character(to))))
}

network_from_index <- function(ends, directed, dropped = NULL, notes = NULL) {
  if (!is.null(ends$names)) {
    ends$names <- as_node_names(ends$names, "x")
  }
  if (is.character(ends$names)) {
    edges <- call_cpp(cpp_simple_edges(ends$from, ends$to, length(ends$names), directed))
    built <- list(edges = edges, names = ends$names)
  } else {
    built <- call_cpp(cpp_numbered_edges(
      names_at(ends, ends$from),
      names_at(ends, ends$to),
      directed
    ))
  }
  # Nodes with no edge may come as loops.
  built$edges$loops <- built$edges$loops - sum(ends$alone)
  finish_network(built$edges, built$names, dropped, notes)
}

# From positions among n nodes, in a source that says whether it has directions.
network_from_positions <- function(ends, n, names, has_directions, directed, dropped = NULL) {
  if (directed && !has_directions) {
    ends <- both_ways(ends, TRUE)
  }
  finish_network(
    call_cpp(cpp_simple_edges(ends$from, ends$to, n, directed)),
    if (!is.null(names)) as_node_names(names, "x"),
    c(if (has_directions && !directed) "directions", dropped)
  )
}

both_ways <- function(ends, which) {
  back <- which & ends$from != ends$to
  list(from = c(ends$from, ends$to[back]), to = c(ends$to, ends$from[back]))
}

finish_network <- function(edges, names, dropped, notes = NULL) {
  report_dropped(edges, dropped, notes)
  new_network(edges, if (!identical(names, seq_len(edges$n))) names)
}
