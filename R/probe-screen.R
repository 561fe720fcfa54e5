#' Protein screen
#'
#' Tests some nodes, the baits, against all others, as a two-hybrid screen does.
#' An edge between two baits gets two tests. False edges join a random bait to a
#' random node that it has no edge with. Every node is in the result, and its
#' `$baits` names the baits. Where edges have directions, they are tested
#' from the bait.
#'
#' For your own screen, state `sensitivity`, name the baits in `from`, and give
#' [recover_degrees()] the number of proteins tested as `n`. Baits and preys are then
#' used apart.
#'
#' @param baits The share of the nodes that are baits, chosen at random. It is
#'   not needed with `from`.
#' @param sensitivity The chance that one test finds a true edge.
#' @param false_rate The share of the edges reported that are false, up to 0.99.
#' @param from The names of the baits to use instead.
#' @inherit probe_tree return
#' @references Han, J.-D. J., Dupuy, D., Bertin, N., Cusick, M. E. and Vidal, M.
#'   (2005). Effect of sampling on topology predictions of protein-protein
#'   interaction networks. *Nature Biotechnology* 23, 839-844.
#' @family probes
#' @examples
#' network <- sample_network(model_er(3000, 0.004), seed = 1)
#' seen <- explore(network, probe_screen(0.25, sensitivity = 0.4), seed = 1)
#' recover_degrees(seen)
#' @export
probe_screen <- function(baits, sensitivity = 1, false_rate = 0, from = NULL) {
  if (is.null(from) || (!missing(baits) && !is.null(baits))) {
    baits <- check_above(baits, "baits", 0, 1)
  }
  probe <- new_probe(
    "screen",
    baits = if (is.null(from)) baits,
    sensitivity = check_probability(sensitivity, "sensitivity"),
    false_rate = check_number(false_rate, "false_rate", 0, 0.99),
    from = check_node_names(from, "from")
  )
  structure(probe, unstated = if (missing(sensitivity)) "sensitivity")
}

#' @export
without_names.tracebias_probe_screen <- function(probe, n = NULL) {
  if (is.null(probe$from)) {
    return(probe)
  }
  if (is.null(n)) {
    abort("`n` must give the number of nodes that the named baits were tested against.")
  }
  probe_screen(min(1, length(probe$from) / n), probe$sensitivity, probe$false_rate)
}

#' @export
why_not_recoverable.tracebias_probe_screen <- function(probe) {
  if (probe$sensitivity == 0) "`probe` has a `sensitivity` of 0, so it cannot have given `x`."
}

#' @export
as_described.tracebias_probe_screen <- function(probe, sample) {
  if (is_unstated(probe, "sensitivity")) {
    abort(
      "`sensitivity` must be stated in probe_screen(), since the degrees recovered follow from ",
      "it. If it is not known, try several values."
    )
  }
  probe
}

#' @export
assumptions.tracebias_probe_screen <- function(probe) {
  c(
    "a test finds every true edge with the same chance",
    if (!is.null(probe$from)) "the baits are as good as random"
  )
}

# If the baits are like the other nodes, their share fixes how many of their edges join two
# of them. Real baits attract each other a little, so a factor of 2 is allowed.
#' @export
why_not_identified.tracebias_probe_screen <- function(probe, sample) {
  seen <- sample$observation
  if (is.null(probe$from) || is.null(seen) || is.null(sample$n)) {
    return(NULL)
  }
  is_bait <- all_names(seen) %in% probe$from
  among <- sum(is_bait[seen$from + 1] & is_bait[seen$to + 1])
  odds <- sum(is_bait) / (sample$n - sum(is_bait)) * (1 - probe$sensitivity / 2)
  chances <- stats::plogis(log(odds * c(0.5, 2)))
  bounds <- stats::qbinom(c(1e-3, 1 - 1e-3), n_edges(seen), chances)
  if (among < bounds[1] || among > bounds[2]) {
    c(
      "the edges between the baits show that they are unlike the other nodes",
      "baits chosen at random"
    )
  }
}

# In the order of the roles in src/probes/screen.cpp.
screen_roles <- function(is_bait) factor(is_bait, c(TRUE, FALSE), c("baits", "preys"))

# Marks the baits that the user named. One that is not in the network found nothing.
#' @export
annotate_sample.tracebias_probe_screen <- function(probe, sample) {
  seen <- sample$observation
  if (is.null(seen) || is.null(probe$from)) {
    return(sample)
  }
  names <- all_names(seen)
  is_bait <- names %in% probe$from
  if (!any(is_bait)) {
    abort("`from` must name the baits, but none of them is a node of `x`.")
  }
  untested <- sum(!is_bait[seen$from + 1] & !is_bait[seen$to + 1])
  if (untested > 0) {
    abort(
      "`from` must name all the baits, but `x` has ",
      show_count(untested, "edge"),
      " with no bait at either end."
    )
  }
  names <- union(names, as.character(probe$from))
  directed <- is_directed(seen)
  ends <- call_cpp(cpp_ends(seen))
  network <- network_from_positions(ends, length(names), names, directed, directed)
  network$columns$nodes$role <- screen_roles(names %in% probe$from)
  sample$observation <- new_observation(network, probe, sample$n)
  sample$nodes <- list(names = network$names, seen = node_degrees(network))
  sample
}
