#' How many sources are enough?
#'
#' Says what fewer or more vantage points would show of the same targets.
#'
#' For fewer sources, the nodes and edges are the exact means over all subsets
#' (Colwell and others 2012), and `gamma` is the mean default fit over 10 random
#' ones, or `NA` if most have no heavy tail.
#'
#' For more, the gain from each source is continued as a power of their number,
#' which steepens as it has done so far. The more the sources differ, the less
#' that steepening is trusted. `gamma` continues its trend against the edges
#' seen, as a guide only: [infer_exponent()] estimates the true one, with an
#' interval. Sources that saw less than half as many edges as a typical one, such as
#' partial BGP feeds, are left out of the trend, and new ones are taken to be
#' full. A projection needs 4 full sources, and goes to at most 8 times their
#' number: `bench/README.md` in the source has its errors so far out.
#'
#' @param x Paths from [read_paths()], or what [probe_traceroute()] saw from 2 to
#'   1,024 sources.
#' @param sources Numbers of sources. The default runs from 1 to about four times
#'   those used.
#' @inheritParams sample_network
#' @param object A result of `project_sources()`.
#' @param ... Not used.
#' @return A data frame with a row for each number of `sources`: its `nodes` and
#'   `edges`, the `lower` and `upper` bounds of a 95% interval for the edges,
#'   `gamma`, and whether its `kind` is `"seen"` or `"projected"`. It prints as
#'   advice, and has a `plot()` method.
#' @references Colwell, R. K. and others (2012). Models and estimators linking
#'   individual-based and sample-based rarefaction, extrapolation and comparison
#'   of assemblages. *Journal of Plant Ecology* 5, 3-21.
#' @examples
#' network <- sample_network(model_zipf(5000, 8, 2.6), seed = 1)
#' seen <- explore(network, probe_traceroute(10, 500), seed = 1)
#' plan <- project_sources(seen, seed = 1)
#' plan
#' plot(plan)
#' @order 1
#' @export
project_sources <- function(x, sources = NULL, seed = NULL) {
  x <- check_paths(x)
  seed <- check_seed(seed)
  outlook <- source_outlook(x)
  used <- outlook$used
  sources <- if (is.null(sources)) {
    spread_out(min(outlook$most, used + 3 * outlook$full), used)
  } else {
    check_source_counts(sources, outlook)
  }
  latest <- unique(round(seq(ceiling(used / 2), used, length.out = 8)))
  measured <- sort(unique(c(sources[sources <= used], latest)))
  gammas <- exponents_by_sources(x, measured, seed)
  base <- expected_count(outlook, "edges", latest)
  line <- resistant_line(log(base), gammas[match(latest, measured)])
  edges <- expected_count(outlook, "edges", sources)
  is_seen <- sources <= used
  trend <- line(log(edges))
  errors <- list(
    sources = sources,
    added = pmax(0, edges - max(base)),
    log_error = projection_error(outlook, pmax(1, sources - used)),
    freedom = max(1, outlook$full - 1)
  )
  bounds <- projected_bounds(edges, errors, 0.95)
  table <- new_table(list(
    sources = sources,
    nodes = expected_count(outlook, "nodes", sources),
    edges = edges,
    lower = bounds[, 1],
    upper = bounds[, 2],
    gamma = ifelse(is_seen, gammas[match(sources, measured)], ifelse(trend > 1, trend, NA_real_)),
    kind = ifelse(is_seen, "seen", "projected")
  ))
  attr(table, "advice") <- advise_on_sources(outlook, latest[1], line(log(range(base))))
  if (outlook$most == used) {
    return(new_estimate(
      table,
      "tracebias_projection",
      errors,
      "not identified",
      projection_limits()
    ))
  }
  new_estimate(table, "tracebias_projection", errors)
}

# Only the edges that further sources would add are uncertain, by a factor.
projected_bounds <- function(edges, errors, level) {
  factor <- exp(stats::qt((1 + level) / 2, errors$freedom) * errors$log_error)
  edges - errors$added + errors$added * cbind(1 / factor, factor, deparse.level = 0)
}

#' @export
term_values.tracebias_projection <- function(x) rlang::set_names(x$edges, x$sources)

#' @export
term_bounds.tracebias_projection <- function(x, level, replicates = 200, seed = NULL) {
  errors <- attr(x, "errors")
  rows <- match(x$sources, errors$sources)
  errors[c("added", "log_error")] <- list(errors$added[rows], errors$log_error[rows])
  `rownames<-`(projected_bounds(x$edges, errors, level), x$sources)
}

#' @export
as.data.frame.tracebias_projection <- function(x, ...) as.data.frame.data.frame(x, ...)

#' @export
tidy.tracebias_projection <- function(x, ...) as.data.frame(x)

#' @export
summary.tracebias_projection <- function(object, ...) object

# By the median slope between pairs, since one fit can jump with its cut-off.
resistant_line <- function(x, y) {
  slopes <- outer(y, y, `-`) / outer(x, x, `-`)
  slope <- stats::median(slopes[is.finite(slopes)])
  intercept <- stats::median(y - slope * x, na.rm = TRUE)
  function(at) intercept + slope * at
}

# Every count up to 50, and then about 10% apart.
spread_out <- function(most, used) {
  steps <- round(50 * 1.1^seq(0, max(0, log(most / 50, 1.1))))
  sort(unique(c(seq_len(min(most, 50)), steps[steps < most], used, most)))
}

check_source_counts <- function(sources, outlook) {
  sources <- sort(unique(as.double(check_whole_numbers(sources, "sources"))))
  if (sources[1] < 1) {
    abort_argument("sources", "at least 1", sources[1])
  }
  if (max(sources) > outlook$most) {
    abort(
      sprintf("`sources` must be at most %s for these paths, ", show_number(outlook$most)),
      sprintf("with %s. ", show_count(outlook$full, "full source")),
      projection_limits()
    )
  }
  sources
}

exponents_by_sources <- function(x, sizes, seed) {
  counts <- call_cpp(cpp_degrees_by_sources(x, sizes, orders = 10, seed))
  gammas <- matrix(fit_tables(counts, check_fit_options())$gamma, length(sizes))
  ifelse(rowMeans(is.na(gammas)) > 0.5, NA_real_, rowMeans(gammas, na.rm = TRUE))
}
