#' Recover the true degree distribution
#'
#' Works back from what a probe saw to the degrees of the whole network, with no
#' model. `vignette("your-network")` has the method, and `bench/README.md` in the
#' source its errors on real networks.
#'
#' Samples of edges or nodes, and crawls that report full degrees, are inverted by
#' formula in milliseconds. For other probes, stand-in networks are built and
#' explored about 100 times, on two threads; the edges seen, if given, set their
#' clustering. Such a probe's named nodes are replaced by as many random ones, and
#' every node of the network is taken to have an edge.
#'
#' Nodes that showed no edge may be left out. If there are far fewer of them than
#' the probe must have made, they are taken to be strays and ignored.
#'
#' The band allows for chance, and for the error that the method makes on real
#' networks. It is pointwise. Breadth-first crawls and single trees say little
#' about small degrees, and their bands are wide.
#'
#' @param x What [explore()] returned, which knows its probe and the size of its
#'   network; or your own edges, as [as_network()] takes them, or degrees, as
#'   [degree_counts()] does. Each node counts once, however often it was visited.
#' @param probe A probe that describes how `x` was measured.
#' @param n The number of nodes of the whole network. If it is not known, it is
#'   estimated.
#' @inheritParams sample_network
#' @param mode For a directed network, the degrees to recover: `"in"`, `"out"` or
#'   `"all"`. Only samples of edges or nodes can be recovered there.
#' @param object A result of `recover_degrees()`.
#' @param ... Not used.
#' @return A recovered distribution, with the fields `mean_degree` and `n`. It
#'   has a `plot()` method, and [fit_exponent()] takes it. `as.data.frame()` has
#'   a row for each `degree` up to 100, and at most 5% apart beyond: the share of
#'   the nodes with an edge that have `at_least` that degree, and the `lower` and
#'   `upper` bounds of its 95% band.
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
#'
#' # The same from a list of friend counts.
#' recover_degrees(degrees(seen), walk)
#' @order 1
#' @export
recover_degrees <- function(x, probe = NULL, n = NULL, seed = NULL, mode = "all") {
  recover_sample(as_sample(x, probe, n, mode), seed)
}

recover_sample <- function(sample, seed) {
  probe <- sample$probe
  check_recoverable(sample)
  stand_in <- probe_for_core(without_names(probe, sample$n), list(n = max_nodes))
  by_formula <- cpp_recovers_by_formula(stand_in)
  seed <- if (by_formula && is.null(seed)) 0 else check_seed(seed)
  # Smaller simulations are over within a second.
  is_long <- !by_formula && (sample$n %||% sum(sample$counts$count)) > 2e4
  found <- with_ticks(1, long = is_long, function(tick) {
    call_cpp(cpp_recover(
      sample$by_role,
      sample$network,
      sample$n %||% NA,
      stand_in,
      seed,
      check_threads(),
      tick
    ))
  })
  bound <- function(z) stats::plogis(stats::qlogis(found$at_least) + z * found$logit_error)
  new_object(
    list(
      mean_degree = found$mean_degree,
      n = sample$n %||% found$n,
      is_n_given = !is.null(sample$n),
      method = if (by_formula) "formula" else "simulation",
      probe = probe,
      seen = positive(sample$counts),
      curve = list(
        degree = found$degree,
        at_least = found$at_least,
        lower = pmin(found$at_least, bound(stats::qnorm(0.025))),
        upper = pmax(found$at_least, bound(stats::qnorm(0.975)))
      ),
      counts = found$counts,
      bins = found$bins
    ),
    "tracebias_recovered"
  )
}

# A stand-in network has none of the user's nodes.
without_names <- function(probe, n = NULL) {
  if (probe$kind == "chain") {
    return(do.call(probe_chain, lapply(probe$steps, without_names, n)))
  }
  if (probe$kind == "screen" && !is.null(probe$from)) {
    if (is.null(n)) {
      abort("`n` must give the number of nodes that the named baits were tested against.")
    }
    return(probe_screen(min(1, length(probe$from) / n), probe$sensitivity, probe$false_rate))
  }
  if (probe$kind == "traceroute") {
    return(probe_traceroute(
      if (is.null(probe$from)) probe$sources else length(probe$from),
      if (is.null(probe$to)) probe$targets else length(probe$to)
    ))
  }
  if (!is.null(probe[["from"]])) {
    probe[c("from", "start")] <- list(NULL, "random")
  }
  probe
}

is_recovered <- function(x) inherits(x, "tracebias_recovered")

check_recovered <- function(x, arg = "x") {
  x <- check_object(x, arg, "tracebias_recovered", "a result of recover_degrees()")
  parts <- unclass(x)[c("curve", "counts", "seen", "bins")]
  intact <- all(vapply(parts, is.list, NA)) && is_number(x$n) && is_number(x$bins$highest)
  if (!intact || x$bins$highest < 1 || x$bins$highest > 2^53) {
    abort_damaged(arg)
  }
  x
}

#' @rdname recover_degrees
#' @export
as.data.frame.tracebias_recovered <- function(x, ...) new_table(check_recovered(x)$curve)

#' @export
print.tracebias_recovered <- function(x, ...) {
  curve <- as.data.frame(x)
  nodes <- show_count(round(sum(x$seen$count)), "node")
  half_width <- max(curve$upper - curve$lower) / 2
  print_lines(
    x,
    sprintf("Degrees recovered by %s from %s seen by probe_%s()", x$method, nodes, x$probe$kind),
    sprintf(
      "Mean degree %s (%s as seen), over %s",
      show_digits(x$mean_degree, 3),
      show_digits(sum(x$seen$degree * x$seen$count) / sum(x$seen$count), 3),
      paste0(if (!x$is_n_given) "an estimated ", show_count(round(x$n), "node"))
    ),
    sprintf(
      "Each share with a degree or more is known to within %s, at 95%%",
      show_digits(half_width, 2)
    ),
    if (half_width > 0.1) strwrap(paste("The sample leaves much open.", further_measurement(x)), 80)
  )
}

further_measurement <- function(x) {
  probe <- x$probe
  advice <- if (probe$kind %in% c("tree", "traceroute")) {
    "paths from more sources, or the full degrees of some random nodes"
  } else if (probe$kind == "crawl" && is.null(probe$reports)) {
    "each visited node's full degree; see `reports` in probe_crawl()"
  } else if (probe$kind == "crawl" && probe$order != "walk") {
    "a random walk in place of this order"
  } else {
    "a larger sample"
  }
  paste0("What would narrow the band: ", advice, if (!x$is_n_given) "; and `n`", ".")
}
