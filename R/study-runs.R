#' Explore many networks
#'
#' Runs replicates on threads, or on the workers of your [future::plan()], and
#' keeps only their degree counts. One seed gives the identical result however
#' the work is spread: see `vignette("long-studies")`.
#'
#' Two cases skip what is never seen, so they have no `"true"` degree counts:
#'
#' * [probe_threshold()] and [probe_edges()] on [model_er()] or
#'   [model_complete()], and [probe_hidden()] on the latter, draw only the edges
#'   that are picked.
#' * [probe_growth()] grows the first 10,000 nodes or more in full, and from
#'   then on only the nodes that it reaches, so `n` can be 1e12. This is exact
#'   for `m = 1`. For larger `m` it lets a newcomer pick one unreached node
#'   twice, so it grows enough nodes in full to keep the effect on the reach
#'   near 1% or less. With `gamma` near 2, that is all of them.
#'
#' @param x A model, or a fixed network in any form that [as_network()] takes.
#' @param probe A probe, or `NULL` to leave the network unexplored.
#' @param replicates The number of explorations. A model gives each a new
#'   network.
#' @inheritParams sample_network
#' @param threads The most threads to use; see [tracebias_limits]. A worker of a
#'   `future::plan()` uses one, unless this is given and it has the cores.
#' @param checkpoint A folder in which to keep each finished piece of work. The
#'   same call then does only what is missing.
#' @return Runs, for [degree_counts()], [fit_exponent()] and
#'   [plot()][autoplot.tracebias_runs]. `as.data.frame()` has a row for each
#'   `replicate`, with its `nodes`, `edges` and `max_degree` as seen.
#' @inherit reproduce_paper references
#' @examples
#' runs <- simulate_exploration(model_ba(1e4), probe_tree(0.5), 50, seed = 1)
#' runs
#' head(as.data.frame(runs))
#' fit_exponent(runs)
#' @export
simulate_exploration <- function(
  x,
  probe = NULL,
  replicates = 100,
  seed = NULL,
  threads = NULL,
  checkpoint = NULL
) {
  setting <- list(source = check_source(x), probe = check_optional_probe(probe))
  run_study(list(setting), replicates, seed, threads, checkpoint)[[1]]
}

check_source <- function(x, mode = "all") {
  if (!missing(x) && is_model(x)) {
    return(check_model(x, "x"))
  }
  # Only its edges are explored, whatever degrees its nodes reported.
  network <- network_for_mode(x, mode)
  network$columns$nodes[full_degree_columns] <- NULL
  network
}

# Replicates are pooled into this many groups, whose spread gives intervals.
most_groups <- 25

# From the results of the pieces of one setting, in order.
new_runs <- function(setting, seed, results) {
  gather <- function(field) lapply(results, `[[`, field)
  merge_groups <- function(parts) {
    lapply(rlang::set_names(c("observed", "true", "reached")), function(field) {
      tables <- lapply(parts, `[[`, field)
      if (length(parts) == 1) tables[[1]] else .mapply(function(...) pool(list(...)), tables, NULL)
    })
  }
  all <- merge_groups(results)
  source <- setting$source
  runs <- new_object(
    list(
      model = if (is_model(source)) source,
      network = if (!is_model(source)) format(source),
      n = source[["n"]],
      probe = setting$probe,
      seed = seed,
      nodes = unlist(gather("nodes")),
      edges = unlist(gather("edges")),
      max_degree = unlist(gather("max_degree")),
      observed = all$observed,
      true = all$true,
      reached = all$reached,
      erased = sum(unlist(gather("erased"))),
      cut_short = sum(unlist(gather("cut_short")))
    ),
    "tracebias_runs"
  )
  if (is_directed(source)) {
    runs$one_way <- list(`in` = merge_groups(gather("in")), out = merge_groups(gather("out")))
  }
  runs
}

# The same runs with the degrees of that mode in place of all.
runs_in_mode <- function(runs, mode) {
  own <- runs[["one_way"]][[mode]]
  runs[names(own)] <- own
  runs
}

is_runs <- function(x) inherits(x, "tracebias_runs")

check_runs <- function(x) check_object(x, "x", "tracebias_runs", "runs")

has_counts <- function(runs, which) {
  which == "observed" || all(runs$nodes == 0) || length(pool(runs[[which]])$degree) > 0
}

run_groups <- function(runs, which) {
  if (!has_counts(runs, which)) {
    abort(
      sprintf(
        "`which` cannot be \"%s\" for these runs, which skipped what the probe never ",
        which
      ),
      "saw. Call simulate_exploration() with no probe, or predict_degrees(), for the whole network."
    )
  }
  runs[[which]]
}

#' @export
as.data.frame.tracebias_runs <- function(x, ...) {
  seen <- unclass(check_runs(x))[c("nodes", "edges", "max_degree")]
  new_table(c(list(replicate = seq_along(x$nodes)), seen))
}

#' @export
summary.tracebias_runs <- function(object, ...) summary(as.data.frame(object))

#' @export
print.tracebias_runs <- function(x, ...) {
  seen <- lapply(as.data.frame(x), function(values) show_number(signif(mean(values), 4)))
  template <- "Seen on average: %s of %s nodes, %s edges, maximum degree %s"
  print_lines(
    x,
    paste(
      show_count(length(x$nodes), "run"),
      "on",
      if (is.null(x$model)) paste("a", x$network) else format(x$model)
    ),
    if (!is.null(x$probe)) paste("Explored by", format(x$probe)),
    sprintf(template, seen$nodes, show_number(x$n), seen$edges, seen$max_degree),
    if (x$erased > 0) {
      paste("Edges lost to keep the networks simple, in all:", show_number(x$erased))
    },
    if (x$cut_short > 0) paste(show_count(x$cut_short, x$probe$kind), "stopped short of the budget")
  )
}
