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
#' @return A recovered distribution, which is an [estimate][confint.tracebias_estimate] of the terms
#'   `mean_degree` and `n`. It has a `plot()` method, and [fit_exponent()]
#'   takes it. `as.data.frame()` has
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
  check_recoverable(sample)
  probe <- probe_for_core(without_names(sample$probe, sample$n), list(n = max_nodes))
  sample$is_directed <- sample$is_directed || sample$mode != "all"
  seed <- if (!is.null(seed)) check_seed(seed)
  # Smaller simulations are over within a second.
  is_long <- (sample$n %||% sum(sample$counts$count)) > 2e4
  found <- with_ticks(1, long = is_long, function(tick) {
    call_cpp(cpp_recover(sample, probe, function() check_seed(seed), check_threads(), tick))
  })
  bound <- function(z) stats::plogis(stats::qlogis(found$at_least) + z * found$logit_error)
  nodes <- sum(found$bins$nodes)
  fields <- list(
    mean_degree = sum(found$counts$degree * found$counts$count) / nodes,
    n = sample$n %||% nodes,
    is_n_given = !is.null(sample$n),
    method = found$method,
    probe = sample$probe,
    seen = positive(sample$counts),
    curve = list(
      degree = found$degree,
      at_least = found$at_least,
      lower = pmin(found$at_least, bound(-normal_quantile(0.95))),
      upper = pmax(found$at_least, bound(normal_quantile(0.95)))
    ),
    counts = found$counts
  )
  new_estimate(fields, "tracebias_recovered", errors = found$bins)
}

# With fewer, the band would span everything.
fewest_to_recover <- 10

check_recoverable <- function(sample) {
  probe <- sample$probe
  counts <- sample$counts
  if (is.null(probe)) {
    abort("`probe` must say how `x` was measured, since `x` does not know. See ?recover_degrees.")
  }
  abort_if(why_not_recoverable(probe))
  if (sum(positive(counts)$count) < fewest_to_recover) {
    abort("`x` must have at least ", fewest_to_recover, " nodes that show an edge to its probe.")
  }
  least <- max(
    sum(counts$count),
    max(counts$degree) / (1 + sample$is_directed) + 1,
    fewest_nodes(probe)
  )
  if (!is.null(sample$n) && sample$n < least - 1e-6) {
    wanted <- paste("at least", show_number(least), "for these degrees and this probe")
    abort_argument("n", wanted, sample$n)
  }
  abort_if(why_impossible(probe, sample))
}

is_recovered <- function(x) inherits(x, "tracebias_recovered")

check_recovered <- function(x, arg = "x") {
  check_object(x, arg, "tracebias_recovered", "a result of recover_degrees()")
}

# The standard error that the band gives to a statistic, by the delta method.
# statistic(tables) has a value for each table of counts. A recovery's `errors` are bins
# of degree with their `first` degrees and `nodes`, and `deviations`: independent
# changes to the log of the nodes in each bin, each of one standard error.
band_errors <- function(recovered, statistic) {
  counts <- recovered$counts
  bin <- findInterval(counts$degree, recovered$errors$first)
  moved_by <- function(step) {
    statistic(lapply(recovered$errors$deviations, function(deviation) {
      # A bin that is all but empty can have a huge deviation.
      change <- pmin.int(pmax.int(step * deviation, -2), 2)
      list(degree = counts$degree, count = counts$count * exp(change)[bin])
    }))
  }
  sqrt(sum((moved_by(0.5) - moved_by(-0.5))^2))
}

#' @export
term_values.tracebias_recovered <- function(x) c(mean_degree = x$mean_degree, n = x$n)

#' @export
term_bounds.tracebias_recovered <- function(x, level, replicates = 200, seed = NULL) {
  log_error <- function(f) band_errors(x, function(tables) log(vapply(tables, f, 0)))
  size <- function(counts) sum(counts$count) + x$errors$nodes[1]
  errors <- c(
    log_error(function(counts) sum(counts$degree * counts$count) / size(counts)),
    if (x$is_n_given) 0 else log_error(size)
  )
  factor <- exp(normal_quantile(level) * errors)
  cbind(term_values(x) / factor, term_values(x) * factor)
}

#' @export
tidy.tracebias_recovered <- function(x, ...) as.data.frame(x)

#' @export
summary.tracebias_recovered <- function(object, ...) object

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
  advice <- better_measurement(check_recovered(x)$probe)
  paste0("What would narrow the band: ", advice, if (!x$is_n_given) "; and `n`", ".")
}
