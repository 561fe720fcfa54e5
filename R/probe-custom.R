#' Your own sampler, and chains of probes
#'
#' `probe_custom()` makes a probe of an R function. `probe_chain()` lets each
#' probe explore what the one before it saw. Both work in ensembles, sweeps,
#' recovery and tests.
#'
#' The function may use R's random numbers: they are seeded for each call, from
#' the seed of the exploration, and your own stream is left alone. It runs on one
#' thread. Recovery calls it on stand-in networks, whose nodes are numbered, as
#' are those of a chain's later steps, so it must not rely on the names, on the order
#' of the edges, or on which end of one is `from`. Stand-ins have at most 20,000 nodes,
#' so for a larger network it must take a share of the nodes, and not a fixed number.
#'
#' @param f A function that takes a network and returns the edges seen, in any
#'   form that [as_network()] takes and under the same node names. They must be
#'   edges of that network.
#' @param ... Two or more probes. Only the first may name nodes or be
#'   [probe_growth()], and none may report full degrees.
#' @inherit probe_tree return
#' @family probes
#' @examples
#' # Each node names at most three of its friends.
#' survey <- probe_custom(function(network) {
#'   edges <- as.data.frame(network)
#'   asked <- c(edges$from, edges$to)
#'   turn <- ave(runif(length(asked)), asked, FUN = rank)
#'   edges[rowSums(matrix(turn <= 3, ncol = 2)) > 0, ]
#' })
#' network <- sample_network(model_zipf(2000, 8), seed = 1)
#' explore(network, survey, seed = 1)
#' explore(network, probe_chain(probe_nodes(0.5), survey), seed = 1)
#' @order 1
#' @export
probe_custom <- function(f) new_probe("custom", f = check_function(f, "f"))

#' @export
probe_for_core.tracebias_probe_custom <- function(probe, source) {
  probe$sampler <- guard_sampler(probe$f, source[["names"]])
  probe
}

# The function may take a fixed number of nodes, so stand-ins have the true size if they can.
#' @export
stand_in_size.tracebias_probe_custom <- function(probe, n, share_seen) round(min(n, 2e4))

# A sampler is known by its code, and by what that refers to.
#' @export
identifying_fields.tracebias_probe_custom <- function(x, hash) {
  globals <- c(list(x$f), user_globals(list(list(probe = x["f"])))$globals)
  known <- lapply(globals, function(value) if (is.function(value)) deparse(value) else value)
  list(kind = x$kind, f = hash(known))
}

# As the core calls it: from edges and a seed, to positions from 0.
guard_sampler <- function(f, names) {
  force(f)
  force(names)
  function(edges, seed) {
    # With names of their own, nodes keep them in a subgraph that igraph takes.
    network <- new_network(edges, names %||% seq_len(edges$n))
    seen <- tryCatch(with_r_seed(seed, f(network)), error = function(error) {
      abort("`f` failed: ", conditionMessage(error))
    })
    locate_edges(returned_network(seen, edges$directed), network)
  }
}

with_r_seed <- function(seed, code) {
  withr::local_seed(seed, environment(), "Mersenne-Twister", "Inversion", "Rejection")
  code
}

returned_network <- function(seen, directed) {
  tryCatch(suppressMessages(as_network(seen, directed)), tracebias_error = function(error) {
    abort("`f` must return the edges seen, in a form that as_network() takes. ", error$message)
  })
}

locate_edges <- function(seen, network) {
  original <- match(names_at(seen, seq_len(seen$n)), network$names)
  if (anyNA(original)) {
    unknown <- names_at(seen, which(is.na(original))[1])
    abort("`f` returned the node ", show_value(unknown), ", which is not in the network.")
  }
  false <- call_cpp(cpp_first_foreign_edge(network, seen, original))
  if (false > 0) {
    ends <- show_text(as.character(names_at(seen, c(seen$from[false], seen$to[false]) + 1)))
    abort("`f` returned an edge from ", ends[1], " to ", ends[2], ", which is not in the network.")
  }
  list(original = original - 1L, from = seen$from, to = seen$to)
}
