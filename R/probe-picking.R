#' Pick edges or nodes
#'
#' These probes do not move through the network.
#'
#' * `probe_edges()` sees all nodes, and each edge with probability `p`.
#' * `probe_nodes()` sees each node with probability `p`, and the edges among
#'   them.
#' * `probe_threshold()` gives each node a fresh exponential fitness, and sees
#'   all nodes and the edges whose ends sum to more than `threshold`. It makes a
#'   random graph look scale-free.
#' * `probe_hidden()` does the same with your own fitness and kernel, under the
#'   rules of [model_hidden()].
#'
#' @param p The probability of seeing each edge, or each node.
#' @inheritParams model_threshold
#' @inheritParams model_hidden
#' @inherit probe_tree return
#' @inherit reproduce_paper references
#' @family probes
#' @examples
#' network <- sample_network(model_er(2000, 0.05), seed = 1)
#' explore(network, probe_edges(0.1), seed = 1)
#' explore(network, probe_nodes(0.1), seed = 1)
#' explore(network, probe_threshold(8), seed = 1)
#' explore(network, probe_hidden(qunif, function(x, y) x * y), seed = 1)
#' @export
probe_edges <- function(p) new_probe("edges", p = check_probability(p))

#' @rdname probe_edges
#' @export
probe_nodes <- function(p) new_probe("nodes", p = check_probability(p))

#' @rdname probe_edges
#' @export
probe_threshold <- function(threshold) {
  new_probe("threshold", threshold = check_threshold(threshold))
}

#' @rdname probe_edges
#' @export
probe_hidden <- function(fitness, kernel) {
  new_probe(
    "hidden",
    fitness = check_function(fitness, "fitness"),
    kernel = check_function(kernel, "kernel")
  )
}
