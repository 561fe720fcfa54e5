#' Convert to and from a network
#'
#' A network is simple and undirected. Directions, weights, loops and repeated
#' edges are dropped, and counted in one message. A node that had only a loop
#' stays.
#'
#' Ids are names, never positions: the edges 1-2 and 2-7 make three nodes. A
#' number and the same number as text name one node.
#'
#' @param x One of:
#'   * a data frame of edges. Its ends are the columns named like `from` and
#'     `to` or `source` and `target`, or else the first two;
#'   * a base matrix with two columns, which is always taken as edges;
#'   * a square sparse adjacency matrix from the Matrix package;
#'   * an igraph object. Nodes are named by the attribute `name`, or else `id`
#'     or `label`, whichever comes first and is unique, or else 1 to n.
#' @param ... Not used.
#' @return A network. `igraph::as.igraph()` turns one into an undirected igraph
#'   object with the same node names.
#' @seealso [read_network()]
#' @examples
#' as_network(cbind(c(1, 2, 7, 2), c(2, 7, 7, 1)))
#' @export
as_network <- function(x) {
  wanted <- paste(
    "a network, an igraph object, a data frame or two-column matrix of edges,",
    "or a sparse adjacency matrix"
  )
  if (missing(x)) {
    abort_argument("x", wanted)
  }
  if (is_network(x)) {
    check_network(x)
  } else if (inherits(x, "igraph")) {
    network_from_igraph(x)
  } else if (inherits(x, "sparseMatrix")) {
    network_from_adjacency(x)
  } else if (is.data.frame(x) && length(x) >= 2) {
    refuse_adjacency(x, "`x`")
    ends <- named_end_columns(names(x)) %||% 1:2
    network_from_ends(x[[ends[1]]], x[[ends[2]]], further_columns(length(x)))
  } else if (is.matrix(x) && ncol(x) == 2) {
    network_from_ends(x[, 1], x[, 2])
  } else {
    if (is_model(x)) {
      wanted <- "a network, such as sample_network() draws from a model"
    }
    abort_argument("x", wanted, x)
  }
}

# A square table of 0 and 1, perhaps after a column of names, is not edges.
refuse_adjacency <- function(table, what) {
  size <- nrow(table)
  if (
    size >= 3 &&
      ncol(table) %in% (size + 0:1) &&
      all(as.matrix(table)[, ncol(table) - 0:(size - 1)] %in% 0:1)
  ) {
    abort(
      what,
      " looks like an adjacency matrix, not edges. Make it a sparse one with Matrix::Matrix()."
    )
  }
}

further_columns <- function(width) {
  if (width > 2) paste(show_count(width - 2, "further column"), "(such as weights)")
}

# The columns that a header names as the two ends, or NULL.
named_end_columns <- function(header) {
  words <- sub("(.)(node)?(id)?$", "\\1", gsub("[^a-z0-9]", "", tolower(header)), perl = TRUE)
  pairs <- list(
    c("from", "to"),
    c("source", "target"),
    c("src", "dst"),
    c("src", "dest"),
    c("source", "destination"),
    c("origin", "destination"),
    c("node1", "node2"),
    c("nodea", "nodeb"),
    c("id1", "id2"),
    c("protein1", "protein2")
  )
  Find(Negate(anyNA), lapply(pairs, match, words))
}

network_from_ends <- function(from, to, dropped = NULL, notes = NULL) {
  for (ids in list(from, to)) {
    if (!is_name_vector(ids)) abort_argument("x", "edges whose ends are numbers or text", ids)
  }
  from <- as_node_names(from, "x")
  to <- as_node_names(to, "x")
  numbered <- is.integer(from) && is.integer(to)
  names <- if (!numbered) unique(c(from, to))
  if (anyNA(from) || anyNA(to) || "" %in% names) {
    row <- which(from %in% c(NA, "") | to %in% c(NA, ""))[1]
    abort("`x` must have two ends in every row, but one is missing in row ", row, ".")
  }
  if (numbered) {
    built <- core(cpp_numbered_edges(from, to))
    finish_network(built$edges, built$names, dropped, notes)
  } else {
    position <- function(ids) data.table::chmatch(as.character(ids), names)
    edges <- core(cpp_simple_edges(position(from), position(to), length(names)))
    finish_network(edges, names, dropped, notes)
  }
}

finish_network <- function(edges, names, dropped, notes = NULL) {
  report_dropped(edges, dropped, notes)
  new_network(edges, if (!identical(names, seq_len(edges$n))) names)
}

are_usable_names <- function(names) {
  is_name_vector(names) && !anyNA(names) && !anyDuplicated(names) && !("" %in% names)
}

network_from_igraph <- function(x, naming = c("name", "id", "label")) {
  require_package("igraph", "Converting an igraph object")
  ends <- core(igraph::as_edgelist(x, names = FALSE))
  labels <- igraph::vertex_attr(x)[naming]
  names <- Find(are_usable_names, labels)
  finish_network(
    core(cpp_simple_edges(ends[, 1], ends[, 2], igraph::vcount(x))),
    if (!is.null(names)) as_node_names(names, "x"),
    c(
      if (igraph::is_directed(x)) "directions",
      if (igraph::is_weighted(x)) "weights",
      if (!is.null(labels$name) && !identical(names, labels$name)) {
        "node names (some are repeated or missing)"
      }
    )
  )
}

network_from_adjacency <- function(x) {
  if (nrow(x) != ncol(x)) {
    abort("`x` must be a square adjacency matrix, not ", nrow(x), " by ", ncol(x), ".")
  }
  names <- rownames(x) %||% colnames(x)
  if (!is.null(names) && !(are_usable_names(names) && identical(names, colnames(x) %||% names))) {
    abort("`x` must have the same unique names on its rows and its columns.")
  }
  if (anyNA(x)) {
    abort("`x` must have no NA among its entries.")
  }
  symmetric <- Matrix::isSymmetric(x, tol = 0, checkDN = FALSE)
  entries <- Matrix::mat2triplet(Matrix::drop0(if (symmetric) Matrix::triu(x) else x))
  finish_network(
    core(cpp_simple_edges(entries$i, entries$j, nrow(x))),
    if (!is.null(names)) as_node_names(names, "x"),
    c(if (!symmetric) "directions", if (any(entries$x != 1)) "weights")
  )
}

# nolint start: object_name_linter. The name is that of the generic.
#' @rdname as_network
#' @exportS3Method igraph::as.igraph
as.igraph.tracebias_network <- function(x, ...) {
  # nolint end
  x <- check_network(x)
  ends <- core(cpp_ends(x))
  graph <- igraph::make_graph(as.vector(rbind(ends$from, ends$to)), n = x$n, directed = FALSE)
  if (is.null(x$names)) {
    return(graph)
  }
  igraph::set_vertex_attr(graph, "name", value = as.character(x$names))
}
