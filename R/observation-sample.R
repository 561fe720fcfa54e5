# A sample is all that recovery, inference and tests may look at. It has the degree
# `counts` of one exploration, the `probe`, the size `n` of the whole network if that is
# known, and the `observation` itself unless the user has only degrees. `nodes` has each
# node's name and the degree `seen`, unless the user has only counts. `is_probe_described`
# is TRUE where the data do not know the probe, and `is_size_own` where they know both.

as_sample <- function(x, probe, n = NULL, mode = "all") {
  mode <- check_mode(mode)
  if (!missing(x) && is_recovered(x)) {
    abort_argument("x", "degrees that were seen", x)
  }
  network <- if (!missing(x) && holds_edges(x)) network_for_mode(x, mode)
  nodes <- if (is.null(network)) {
    listed_nodes(x)
  } else {
    list(names = network$names, seen = node_degrees(network, mode))
  }
  counts <- if (is.null(nodes)) degree_counts(x, mode = mode) else cpp_tally(nodes$seen)
  runs <- if (is_runs(x)) check_runs(x)
  own_probe <- runs$probe %||% network$probe
  probe <- check_optional_probe(probe %||% own_probe)
  is_probe_described <- is.null(own_probe) || format(own_probe) != format(probe)
  is_size_own <- is.null(n) && !is_probe_described
  n <- if (is.null(n)) runs[["n"]] %||% network$whole else check_nodes(n, 2)
  replicates <- max(1, length(runs$nodes))
  sample <- list(
    counts = list(degree = counts$degree, count = counts$count / replicates),
    nodes = nodes,
    probe = probe,
    is_probe_described = is_probe_described,
    is_size_own = is_size_own,
    n = if (!is.null(n)) as.double(n),
    observation = if (!is.null(network)) observed_by(network, probe, n, is_probe_described),
    mode = mode,
    is_directed = !is.null(runs$one_way) || is_directed(network %||% list()),
    replicates = replicates,
    is_from_model = !is.null(runs$model)
  )
  annotate_sample(probe, sample)
}

# What one probe recorded means nothing under another, but for the degrees and roles.
observed_by <- function(network, probe, n, is_new_probe) {
  columns <- network$columns
  if (is_new_probe) {
    columns$nodes <- columns$nodes[names(columns$nodes) %in% c(full_degree_columns, "role")]
    columns <- list(nodes = columns$nodes, edges = list())
  }
  new_observation(network, probe, n, columns)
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
