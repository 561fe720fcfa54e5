#' Explore a network
#'
#' Returns the observation that a probe makes of a network.
#'
#' Probes follow directed edges only forward, as a crawler must, and their hub is
#' the node with most edges out. A directed walk goes back to a random node that
#' it knows at a dead end, and at 15% of other steps.
#'
#' @section Observations:
#' An observation is accepted wherever a network is, and stands there for the nodes
#' and edges that were seen, under their original names. It also holds its `probe`,
#' the number of nodes of the `whole` network if that is known, and whatever else
#' the method recorded. So [recover_degrees()] can work back from it alone.
#'
#' The records are columns, with a value for each node, edge or source, and `$` gives
#' one by its name:
#'
#' * `full_degree` is each node's degree in the whole network, if the method shows it.
#'   [degrees()] then gives this, and not the count of the edges seen.
#' * `visits` has the steps that a walk spent at each node.
#' * `role` is the part that each node had in the method. The name of a role, such as
#'   `baits`, gives the nodes that had it.
#' * `sources` has the name of each source, and `paths` its number of paths if they
#'   were read.
#'
#' Which sources saw each edge is kept in a packed form, which [as_paths()] and
#' [project_sources()] read.
#'
#' @param x A network, or anything that [as_network()] takes.
#' @param probe A probe, such as [probe_tree()].
#' @inheritParams sample_network
#' @return An observation.
#' @seealso [simulate_exploration()] for many replicates.
#' @inherit reproduce_paper references
#' @examples
#' network <- sample_network(model_ba(1e4), seed = 1)
#' explore(network, probe_tree(0.5), seed = 1)
#' head(explore(network, probe_screen(0.1), seed = 1)$baits)
#' @export
explore <- function(x, probe, seed = NULL) {
  x <- as_network(x)
  probe <- check_probe(probe)
  seen <- call_cpp(cpp_explore(x, probe_for_core(probe, x), check_seed(seed), check_threads()))
  if (nzchar(seen$shortfall)) {
    inform(seen$shortfall)
  }
  network <- new_network(seen$edges, names_at(x, seen$original))
  columns <- seen$columns
  if (seen$knows_full_degrees) {
    for (mode in if (is_directed(x)) names(full_degree_columns) else "all") {
      columns$nodes[[full_degree_columns[[mode]]]] <- node_degrees(x, mode)[seen$original]
    }
  }
  if (!is.null(columns$edges$seen_by)) {
    columns$sources <- list(sources = as.character(names_at(network, seen$sources)))
  }
  new_observation(network, probe, x$n, columns)
}
