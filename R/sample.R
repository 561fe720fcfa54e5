# What an observer holds: degrees, perhaps their edges, the probe, and perhaps
# the size of the whole network. Recovery and inference see nothing else.

as_sample <- function(x, probe, n = NULL, mode = "all") {
  mode <- check_mode(mode)
  if (!missing(x) && is_recovered(x)) {
    abort_argument("x", "degrees that were seen", x)
  }
  network <- if (!missing(x) && holds_edges(x)) network_for_mode(x, mode)
  counts <- if (is.null(network)) degree_counts(x, mode = mode) else network_counts(network, mode)
  known <- if (is_runs(x)) list(probe = x$probe, whole = x$n) else network
  probe <- check_optional_probe(probe %||% known[["probe"]])
  if (!is.null(network) && !is.null(probe[["reports"]]) && is.null(network[["reported"]])) {
    abort(
      "`probe` reports full degrees, so `x` must be those degrees, one for each node visited, ",
      "and not edges. From a table, pass that column alone."
    )
  }
  n <- if (is.null(n)) known[["whole"]] else check_nodes(n, 2)
  replicates <- if (is_runs(x)) length(x$nodes) else 1
  one <- list(degree = counts$degree, count = counts$count / replicates)
  list(
    counts = one,
    by_role = degrees_by_role(network, probe) %||% list(one),
    replicates = replicates,
    is_modelled = is_runs(x) && !is.null(x$model),
    network = network,
    mode = mode,
    is_directed = if (is_runs(x)) !is.null(x$one_way) else is_directed(network %||% list()),
    probe = probe,
    n = if (!is.null(n)) as.double(n)
  )
}

# A data frame is edges unless a heading speaks of degrees or counts.
holds_edges <- function(x) {
  is_graph(x) ||
    (is.data.frame(x) && length(x) >= 2 && !has_degree_heading(names(x))) ||
    (is.matrix(x) && min(dim(x)) >= 2 && !is.table(x))
}

# Edges may have counts as weights, in a later column.
has_degree_heading <- function(headings) {
  is.null(named_end_columns(headings)) &&
    !all(is.na(c(degree_column(headings), count_column(headings[1:2]))))
}

check_recoverable <- function(sample) {
  probe <- sample$probe
  counts <- sample$counts
  if (is.null(probe)) {
    abort("`probe` must say how `x` was measured, such as probe_edges(0.3): `x` does not know.")
  }
  check_invertible(probe, sample$is_directed || sample$mode != "all")
  if (
    sum(counts$count[counts$degree > 0]) < fewest_to_recover ||
      any(unlist(lapply(steps_of(probe), `[`, c("p", "sensitivity"))) == 0)
  ) {
    abort("`x` must have at least ", fewest_to_recover, " nodes that show an edge to its probe.")
  }
  least <- max(
    sum(counts$count),
    max(counts$degree) / (1 + sample$is_directed) + 1,
    probe[["sources"]],
    probe[["targets"]]
  )
  if (!is.null(sample$n) && sample$n < least - 1e-6) {
    abort_argument(
      "n",
      paste("at least", show_number(least), "for these degrees and this probe"),
      sample$n
    )
  }
  if (probe$kind == "crawl" && is.null(probe$reports) && looks_reported(sample)) {
    abort("These cannot be the degrees among the nodes visited. ", full_degrees_hint)
  }
}

check_invertible <- function(probe, has_directions) {
  kinds <- vapply(steps_of(probe), `[[`, "", "kind")
  if ("growth" %in% kinds) {
    abort("`probe` is probe_growth(), which needs a model. Use infer_exponent() with model_ba().")
  }
  if (has_directions && !all(kinds %in% c("edges", "nodes"))) {
    abort(
      "With directions, only samples of edges or nodes can be recovered: what other probes reach ",
      "depends on edges that they cannot see. To ignore directions, use as_network(x, FALSE)."
    )
  }
}

# With fewer, the band would span everything.
fewest_to_recover <- 10

full_degrees_hint <- "If they are whole friend counts, give probe_crawl() `reports = \"full\"`."

looks_reported <- function(sample) {
  counts <- sample$counts
  !is.null(sample$network[["reported"]]) ||
    (sample$replicates == 1 &&
      (max(counts$degree) >= sum(counts$count) || sum(counts$degree * counts$count) %% 2 == 1))
}
