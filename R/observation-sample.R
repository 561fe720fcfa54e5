# A sample is all that recovery, inference and tests may look at. It has the degree
# `counts` of one exploration, the `probe`, the size `n` of the whole network if that is
# known, and the `observation` itself unless the user has only degrees.

as_sample <- function(x, probe, n = NULL, mode = "all") {
  mode <- check_mode(mode)
  if (!missing(x) && is_recovered(x)) {
    abort_argument("x", "degrees that were seen", x)
  }
  network <- if (!missing(x) && holds_edges(x)) network_for_mode(x, mode)
  counts <- if (is.null(network)) degree_counts(x, mode = mode) else network_counts(network, mode)
  runs <- if (is_runs(x)) check_runs(x)
  probe <- check_optional_probe(probe %||% runs$probe %||% network$probe)
  n <- if (is.null(n)) runs[["n"]] %||% network$whole else check_nodes(n, 2)
  replicates <- max(1, length(runs$nodes))
  sample <- list(
    counts = list(degree = counts$degree, count = counts$count / replicates),
    probe = probe,
    n = if (!is.null(n)) as.double(n),
    observation = if (!is.null(network)) new_observation(network, probe, n),
    mode = mode,
    is_directed = !is.null(runs$one_way) || is_directed(network %||% list()),
    replicates = replicates,
    is_from_model = !is.null(runs$model)
  )
  annotate_sample(probe, sample)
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
