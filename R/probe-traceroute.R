#' Traceroute
#'
#' Sees the union of shortest paths from some sources to some targets. Each
#' source has one breadth-first tree, and takes neighbours in random order to
#' break ties. A target that no source can reach is not seen.
#'
#' @param sources,targets How many random nodes to use. `NULL` is all of them.
#' @param from,to The names of sources or targets to use instead.
#' @inherit probe_tree return
#' @references Clauset, A. and Moore, C. (2005). Accuracy and scaling phenomena
#'   in Internet mapping. *Physical Review Letters* 94, 018701.
#' @family probes
#' @examples
#' network <- sample_network(model_er(2000, 0.01), seed = 1)
#' explore(network, probe_traceroute(sources = 3, targets = 100), seed = 1)
#' explore(network, probe_traceroute(from = 1, to = c(10, 20)), seed = 1)
#' @export
probe_traceroute <- function(sources = 1, targets = NULL, from = NULL, to = NULL) {
  check_count <- function(count, arg, names) {
    if (!is.null(count)) {
      count <- check_whole(count, arg, 1, max_nodes)
    }
    if (is.null(names)) count
  }
  new_probe(
    "traceroute",
    sources = check_count(sources, "sources", from),
    targets = check_count(targets, "targets", to),
    from = check_node_names(from, "from"),
    to = check_node_names(to, "to")
  )
}
