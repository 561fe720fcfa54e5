#' Recover the true degree distribution
#'
#' Works back from what a probe saw to the degrees of the whole network, with no
#' model. `vignette("your-network")` has the method, and `bench/README.md` in the
#' source its errors on real networks.
#'
#' Samples of edges or nodes, screens, and most crawls that report full degrees are
#' inverted by formula, in milliseconds. For any other probe, the package learns each
#' node's true degree from its place in what was seen, on generated stand-in networks
#' that it explores with that probe. So pass the edges or paths if you have them, and not
#' only their degrees. Named nodes, such as sources or baits, are taken to be random ones.
#'
#' The band is pointwise. It allows for chance, for the bias of the smoothing, and for the
#' error that the method makes on real networks. For samples of edges or nodes and for
#' screens, it also allows for an `n` that is a few percent off. It does not allow for a wrong
#' description of the probe.
#'
#' @section Describing your own data:
#' A crawl given as degrees must state `reports`, and a screen must state `sensitivity`.
#' A crawl's `start` is taken as random unless you state it. Its `fraction` gives the
#' size, and an `n` that differs from that by more than a tenth is an error.
#'
#' Nodes that showed no edge may be left out. If there are far fewer of them than
#' the probe must have made, they are taken to be strays and ignored.
#'
#' @section When there is no answer:
#' Unless the `status` is `"ok"`, every number is `NA`, and a warning gives the `reason`.
#'
#' * `"not identified"`: this kind of sample cannot tell. That holds for paths from one
#'   source or to one target, and for paths to only some nodes if `n` is unknown or they
#'   are under 0.2% of it. It holds for a tree that reached less than a tenth of `n`.
#'   With only the edges among the nodes visited, it holds for a breadth-first crawl of
#'   less than half of the nodes, and for any crawl of under 1%.
#'   It also holds whenever the band would be over 0.95 wide, as is usual for a search of
#'   a lattice or a random graph, and where the degrees are too alike for the sample to
#'   resolve. Named baits must be like the other nodes in their degrees. With no `n`, at
#'   least a fifth of the nodes sampled must show an edge.
#' * `"no fit"`: no network that was tried gives such data through this probe.
#'
#' @section What always holds:
#' A complete observation comes back exactly. The size is at least the number of nodes seen.
#' If the probe makes no false edges, at least as many nodes reach each degree as were seen
#' to. If it finds each edge with a known chance, the mean degree follows from the number
#' of edges. A step of a chain that keeps everything changes nothing.
#'
#' @param x What [explore()] or [read_paths()] returned, which knows its probe; or your own
#'   edges, as [as_network()] takes them, or degrees, as [degree_counts()] does. Each node
#'   counts once, however often it was visited. For the methods, a recovered distribution.
#' @param probe A probe that describes how `x` was measured.
#' @param n The number of nodes of the whole network. If it is not known, it is
#'   estimated.
#' @inheritParams sample_network
#' @param mode For a directed network, the degrees to recover: `"in"`, `"out"` or
#'   `"all"`. Only samples of edges or nodes can be recovered there.
#' @param object A result of `recover_degrees()`.
#' @param ... Not used.
#' @return A recovered distribution, which is an [estimate][confint.tracebias_estimate] of the terms
#'   `mean_degree` and `n`, so `confint()` gives their intervals. It has a `status` and a
#'   `plot()` method, and [fit_exponent()] takes it.
#'
#'   `as.data.frame()` has a row for each `degree` up to 100, and at most 5% apart beyond:
#'   the share of the nodes with an edge that have `at_least` that degree, and the `lower`
#'   and `upper` bounds of its 95% band.
#'
#'   `augment()` has a row for each `node` of `x`: the degree `seen`, the estimate of its true
#'   `degree`, which need not be whole, and the `lower` and `upper` bounds of a 95% interval.
#'   By simulation, a node that showed no edge gets `NA`.
#' @references Zhang, Y., Kolaczyk, E. D. and Spencer, B. D. (2015). Estimating
#'   network degree distributions under sampling: an inverse problem, with
#'   applications to monitoring social media networks. *Annals of Applied
#'   Statistics* 9, 166-199.
#'
#'   Kurant, M., Markopoulou, A. and Thiran, P. (2011). Towards unbiased BFS
#'   sampling. *IEEE Journal on Selected Areas in Communications* 29, 1799-1809.
#' @seealso [infer_exponent()] for the exponent alone.
#' @examples
#' network <- sample_network(model_zipf(2e4, 8, 2.6), seed = 1)
#' walk <- probe_crawl(0.1, "walk", reports = "full")
#' seen <- explore(network, walk, seed = 1)
#' recovered <- recover_degrees(seen)
#' recovered
#' plot(recovered)
#' confint(recovered)
#'
#' # From a list of friend counts.
#' recover_degrees(degrees(seen), walk)
#'
#' # Which nodes does a traceroute understate most?
#' traced <- explore(sample_network(model_zipf(3000, 8), seed = 1), probe_traceroute(5), seed = 1)
#' nodes <- augment(recover_degrees(traced, seed = 1))
#' head(nodes[order(nodes$seen / nodes$degree), ])
#' @order 1
#' @export
recover_degrees <- function(x, probe = NULL, n = NULL, seed = NULL, mode = "all") {
  warn_unless_ok(recover_sample(as_sample(x, probe, n, mode), seed))
}

recover_sample <- function(sample, seed) {
  seed <- if (!is.null(seed)) check_seed(seed)
  sample <- check_recoverable(sample)
  limit <- why_not_identified(sample$probe, sample)
  if (!is.null(limit)) {
    return(declined_recovery(sample, "not identified", limit))
  }
  found <- if (keeps_everything(sample$probe)) {
    as_complete(sample)
  } else {
    recover_in_core(sample, seed)
  }
  if (found$misfit > 1 || (!nzchar(found$limit) && found$n + 0.5 < nodes_for_degrees(sample))) {
    cause <- "no network that was tried gives such data through this probe"
    return(declined_recovery(
      sample,
      "no fit",
      c(cause, "checking the probe's description, and `n`")
    ))
  }
  if (nzchar(found$limit)) {
    return(declined_recovery(sample, "not identified", found$limit))
  }
  errors <- recovery_errors(found, sample)
  curve <- recovered_curve(found$counts, errors, if (!found$has_false_edges) sample$counts)
  if (largest_half_width(curve) > widest_band) {
    cause <- "networks of very different degrees give such a sample"
    return(declined_recovery(sample, "not identified", cause))
  }
  new_recovery(sample, found, curve, errors)
}

# A band with a larger half-width allows nearly any share at some degree.
widest_band <- 0.475

largest_half_width <- function(curve) max(curve$upper - curve$lower) / 2

new_recovery <- function(sample, found, curve, errors, status = "ok", reason = NULL) {
  fields <- list(
    mean_degree = found$mean_degree,
    n = found$n,
    size_from = sample$size_from,
    method = found$method,
    probe = sample$probe,
    seen = positive(sample$counts),
    curve = curve,
    counts = found$counts,
    nodes = with_extras(
      as.list(sample$nodes),
      class = if (length(found$classes) > 0) found$classes
    ),
    guesses = found$guesses
  )
  new_estimate(fields, "tracebias_recovered", errors, status, reason)
}

# `cause` may be followed by what would help.
declined_recovery <- function(sample, status, cause) {
  degrees <- degrees_to_show(max(sample$counts$degree))
  unknown <- rep(NA_real_, length(degrees))
  nothing <- list(degree = numeric(), count = numeric())
  advice <- c(cause[-1], better_measurement(sample$probe))[1]
  if (is.null(sample$n) && length(cause) == 1) {
    advice <- paste0(advice, "; or `n`")
  }
  reason <- paste0("Nothing is recovered: ", cause[1], ". What would help: ", advice, ".")
  new_recovery(
    sample,
    list(mean_degree = NA_real_, n = NA_real_, method = "none", counts = nothing),
    list(degree = degrees, at_least = unknown, lower = unknown, upper = unknown),
    list(terms = c(mean_degree = NA_real_, n = NA_real_)),
    status,
    reason
  )
}

# A complete observation is its own answer. This is what the core would return.
as_complete <- function(sample) {
  counts <- sample$counts
  n <- sample$n %||% sum(counts$count)
  k <- counts$degree
  list(
    method = "counting",
    counts = positive(counts),
    n = n,
    mean_degree = sum(k * counts$count) / n,
    mean_degree_error = 0,
    limit = "",
    misfit = 0,
    has_false_edges = FALSE,
    guesses = list(class = 0 * k, seen = k, degree = k, lower = k, upper = k)
  )
}

recover_in_core <- function(sample, seed) {
  n <- sample$n %||% sum(sample$counts$count)
  size <- stand_in_size(sample$probe, n, share_seen = sum(positive(sample$counts)$count) / n)
  probe <- at_size(without_names(sample$probe, sample$n), n, size)
  # More stand-ins are tried where much was seen, and fewer where each costs more.
  effort <- clamp(sum(positive(sample$counts)$count) / largest_stand_in, c(1, 4))
  cost <- size / smallest_stand_in * max(1, search_count(probe) / 20)
  stand_ins <- round(max(80, 180 * sqrt(effort / max(1, cost))))
  with_ticks(1, long = effort * cost > 3, function(tick) {
    job <- list(
      probe = probe_for_core(probe, list(n = max_nodes)),
      seed = function() check_seed(seed),
      stand_in_nodes = size,
      stand_ins = stand_ins,
      threads = check_threads(),
      report = tick
    )
    call_cpp(cpp_recover(sample_for_core(sample, probe), job))
  })
}

# The cost of a stand-in follows its size, and not that of the user's network.
smallest_stand_in <- 2500
largest_stand_in <- 10000

# Keeps the records that `probe` will also make of the stand-ins.
sample_for_core <- function(sample, probe) {
  # Beside full degrees, only the number of edges is used.
  seen <- if (!has_full_degrees(sample$observation)) sample$observation
  if (!is.null(seen) && length(seen$sources) != search_count(probe)) {
    seen$columns$edges$seen_by <- NULL
  }
  roots <- if (has_sources(seen)) {
    match(as_node_names(seen$sources, "x"), names_at(seen, seq_len(seen$n)))
  }
  list(
    counts = sample$counts,
    n = sample$n,
    is_share_fixed = is.null(seen) && !is.null(size_of_whole(probe, sample["counts"])),
    observation = seen,
    edge_count = if (!is.null(sample$observation)) n_edges(sample$observation),
    roots = as.integer(if (!anyNA(roots)) roots)
  )
}
