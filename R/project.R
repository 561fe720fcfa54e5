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
  quantile <- stats::qt(0.975, max(1, outlook$full - 1))
  error <- exp(quantile * projection_error(outlook, pmax(1, sources - used)))
  added <- pmax(0, edges - max(base))
  table <- new_table(list(
    sources = sources,
    nodes = expected_count(outlook, "nodes", sources),
    edges = edges,
    lower = edges - added + added / error,
    upper = edges - added + added * error,
    gamma = ifelse(is_seen, gammas[match(sources, measured)], ifelse(trend > 1, trend, NA_real_)),
    kind = ifelse(is_seen, "seen", "projected")
  ))
  attr(table, "advice") <- advise_on_sources(outlook, latest[1], line(log(range(base))))
  new_object(table, c("tracebias_projection", "data.frame"))
}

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
  options <- check_fit_options()
  counts <- call_cpp(cpp_degrees_by_sources(x, sizes, orders = 10, seed))
  exponent <- function(one) {
    (if (length(one$degree) > 0) try_fit(new_table(one), options, "observed", 1)$gamma) %||%
      NA_real_
  }
  gammas <- matrix(vapply(counts, exponent, 0), length(sizes))
  ifelse(rowMeans(is.na(gammas)) > 0.5, NA_real_, rowMeans(gammas, na.rm = TRUE))
}

advise_on_sources <- function(outlook, half, gammas) {
  used <- outlook$used
  counts <- seq(used, outlook$most)
  edges <- expected_count(outlook, "edges", counts)
  enough <- counts[edges >= 1.5 * edges[1]][1]
  # Less than the default fit's own error on networks of this kind.
  settled_within <- 0.05
  partial <- sprintf(", of which %s saw under half of the usual", show_number(used - outlook$full))
  c(
    paste0(
      paste(show_count(round(edges[1]), "edge"), "seen from", show_count(used, "source")),
      if (outlook$full < used) partial,
      "."
    ),
    if (length(counts) == 1) {
      projection_limits()
    } else {
      needed <- if (is.na(enough)) "more than the %s that can be projected" else "about %s in all"
      c(
        paste0("The next would add about ", show_count(round(edges[2] - edges[1]), "edge"), "."),
        sprintf(
          paste0("Half as many edges again would take ", needed, "."),
          show_count(min(enough, outlook$most, na.rm = TRUE), "source")
        )
      )
    },
    if (anyNA(gammas) || half == used) {
      "There is no exponent to follow: the sources are too few, or the tail is not heavy."
    } else {
      sprintf(
        "The measured exponent has %s: a line through its fits gives %s sources.",
        if (abs(diff(gammas)) < settled_within) "settled" else "not settled",
        paste(show_exponent(gammas, 2), "at", c(half, used), collapse = " and ")
      )
    }
  )
}

projection_limits <- function() {
  template <- "A projection needs %d full sources, and goes to %d times their number."
  sprintf(template, fewest_to_project, most_times_projected)
}

#' @export
print.tracebias_projection <- function(x, ...) {
  writeLines(as.character(attr(x, "advice")))
  is_last_seen <- x$kind == "seen" & c(x$kind[-1], "") != "seen"
  shown <- sort(union(round(seq(1, nrow(x), length.out = min(nrow(x), 8))), which(is_last_seen)))
  print(as.data.frame(x)[shown, , drop = FALSE], digits = 3, row.names = FALSE)
  if (length(shown) < nrow(x)) {
    writeLines(paste0(
      "`lower` and `upper` bound the edges. as.data.frame() has all ",
      show_count(nrow(x), "row"),
      "."
    ))
  }
  invisible(x)
}

#' @rdname project_sources
#' @export
autoplot.tracebias_projection <- function(object, ...) {
  check_no_dots(...)
  table <- as.data.frame(object)
  if (nrow(table) == 0 || !all(c("sources", "edges", "lower", "upper", "kind") %in% names(table))) {
    abort_damaged("object")
  }
  table$kind <- factor(table$kind, c("seen", "projected"), c("Seen", "Projected"))
  ggplot2::ggplot(table, ggplot2::aes(.data$sources, .data$edges)) +
    ggplot2::geom_ribbon(
      ggplot2::aes(ymin = .data$lower, ymax = .data$upper),
      fill = series_colours[2],
      alpha = 0.2
    ) +
    ggplot2::geom_point(ggplot2::aes(colour = .data$kind, shape = .data$kind), size = 1.5) +
    series_scales(2) +
    ggplot2::expand_limits(x = 0, y = 0) +
    ggplot2::labs(x = "Sources", y = "Edges") +
    plot_theme()
}
