# To and from the objects of other packages.

are_usable_names <- function(names) {
  is_name_vector(names) && !anyNA(names) && !anyDuplicated(names) && !("" %in% names)
}

unusable_names <- "node names (some are repeated or missing)"

network_from_igraph <- function(x, directed, naming = c("name", "id", "label")) {
  require_package("igraph", "Converting an igraph object")
  ends <- call_cpp(igraph::as_edgelist(x, names = FALSE))
  labels <- igraph::vertex_attr(x)[naming]
  names <- Find(are_usable_names, labels)
  network_from_positions(
    list(from = ends[, 1], to = ends[, 2]),
    igraph::vcount(x),
    names,
    igraph::is_directed(x),
    directed,
    c(
      if (igraph::is_weighted(x)) "weights",
      if (!is.null(labels$name) && !identical(names, labels$name)) unusable_names
    )
  )
}

network_from_statnet <- function(x, directed) {
  require_package("network", "Converting a statnet object")
  ends <- call_cpp(network::as.matrix.network.edgelist(x))
  names <- network::network.vertex.names(x)
  missing <- network::network.naedgecount(x)
  network_from_positions(
    list(from = ends[, 1], to = ends[, 2]),
    network::network.size(x),
    if (are_usable_names(names)) names,
    network::is.directed(x),
    directed,
    c(
      if (missing > 0) show_count(missing, "edge marked as missing"),
      if (!is.null(names) && !are_usable_names(names)) unusable_names
    )
  )
}

# nolint start: object_name_linter. The name is that of the generic.
#' @rdname as_network
#' @exportS3Method igraph::as.igraph
as.igraph.tracebias_network <- function(x, ...) {
  # nolint end
  x <- check_network(x)
  ends <- call_cpp(cpp_ends(x))
  graph <- igraph::make_graph(
    as.vector(rbind(ends$from, ends$to)),
    n = x$n,
    directed = is_directed(x)
  )
  if (is.null(x$names)) {
    return(graph)
  }
  igraph::set_vertex_attr(graph, "name", value = as.character(x$names))
}
