#' The paper's two explorations
#'
#' `probe_tree()` is the algorithm that the paper describes. From a start node,
#' it tries each edge to a node not yet reached, once, and follows it with
#' probability `p`. Neighbours are taken in random order.
#'
#' `probe_growth()` is the process from which the paper derives `2 + m * p`. It
#' needs [model_ba()]. The first node is reached. A new node is reached if one
#' of its links goes to a reached node and is followed; one such link, at
#' random, is its edge in the tree. A node that is missed at birth is never
#' reached.
#'
#' The two have the same exponent for `m = 1` and differ for `m >= 2`: see
#' `vignette("gamma-m")`.
#'
#' @param p The probability that an edge is followed.
#' @param start Start at the node of highest degree, with ties broken at
#'   random, or at a random node.
#' @param from The name of a node to start at instead.
#' @param order Breadth first or depth first.
#' @return A probe: a description that computes nothing until it is given to
#'   [explore()], [simulate_exploration()] or [predict_degrees()].
#' @inherit reproduce_paper references
#' @family probes
#' @examples
#' network <- sample_network(model_ba(1e4, m = 2), seed = 1)
#' explore(network, probe_tree(0.2), seed = 1)
#' explore(network, probe_growth(0.2), seed = 1)
#' @order 1
#' @export
probe_tree <- function(p, start = c("hub", "random"), from = NULL, order = c("breadth", "depth")) {
  new_probe(
    "tree",
    p = check_probability(p),
    start = check_choice(start, "start", c("hub", "random")),
    from = check_node_names(from, "from", most = 1),
    order = check_choice(order, "order", c("breadth", "depth"))
  )
}

#' @export
why_not_identified.tracebias_probe_tree <- function(probe, sample) {
  if (probe$p == 1) {
    one_tree
  } else if (!is.null(sample$n) && sum(positive(sample$counts)$count) < sample$n / 10) {
    "the search died out before it had reached a tenth of the nodes"
  }
}

#' @export
assumptions.tracebias_probe_tree <- function(probe) unreached_parts

# These two hold for a traceroute as well.
one_tree <- "one tree has as many edges as nodes, however dense the network is"
unreached_parts <- "parts of the network that the search could not reach have few edges"

#' @export
better_measurement.tracebias_probe_tree <- function(probe) {
  "paths from more sources, or the full degrees of some random nodes"
}
