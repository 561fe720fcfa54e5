#' Traceroute
#'
#' Sees the union of shortest paths from some sources to some targets. Each
#' source has one breadth-first tree, and takes neighbours in random order to
#' break ties. A target that no source can reach is not seen.
#'
#' @param sources,targets How many random nodes to use. `NULL` is all of them.
#' @param from,to The names of sources or targets to use instead.
#' @inherit probe_tree return
#' @references Clauset, A. and Moore, C. (2005). Accuracy and scaling phenomena
#'   in Internet mapping. *Physical Review Letters* 94, 018701.
#' @family probes
#' @examples
#' network <- sample_network(model_er(2000, 0.01), seed = 1)
#' explore(network, probe_traceroute(sources = 3, targets = 100), seed = 1)
#' explore(network, probe_traceroute(from = 1, to = c(10, 20)), seed = 1)
#' @export
probe_traceroute <- function(sources = 1, targets = NULL, from = NULL, to = NULL) {
  check_count <- function(count, arg, names) {
    if (!is.null(count)) {
      count <- check_whole(count, arg, 1, max_nodes)
    }
    if (is.null(names)) count
  }
  new_probe(
    "traceroute",
    sources = check_count(sources, "sources", from),
    targets = check_count(targets, "targets", to),
    from = check_node_names(from, "from"),
    to = check_node_names(to, "to")
  )
}

#' @export
probe_for_core.tracebias_probe_traceroute <- function(probe, source) {
  for (arg in c("sources", "targets")) {
    if (!is.null(probe[[arg]])) check_whole(probe[[arg]], arg, 1, source[["n"]])
  }
  NextMethod()
}

# NULL for all nodes.
source_count <- function(probe) if (is.null(probe$from)) probe$sources else length(probe$from)
target_count <- function(probe) if (is.null(probe$to)) probe$targets else length(probe$to)

#' @export
without_names.tracebias_probe_traceroute <- function(probe, n = NULL) {
  probe_traceroute(source_count(probe), target_count(probe))
}

#' @export
fewest_nodes.tracebias_probe_traceroute <- function(probe) max(1, probe$sources, probe$targets)

#' @export
search_count.tracebias_probe_traceroute <- function(probe) max(1, source_count(probe))

#' @export
better_measurement.tracebias_probe_traceroute <- function(probe) {
  "paths from more sources, or the full degrees of some random nodes"
}

# The traceroute that stands for some paths in recovery, by the rules of ?read_paths.
probe_of_paths <- function(x) {
  incidence <- call_cpp(cpp_incidence(x))
  is_full <- is_full_source(incidence$size)
  sources <- round(sum(is_full) * trees_per_source(incidence))
  is_read <- !is.null(x$paths)
  targets <- min(x$targets, Inf, if (is_read) ceiling(mean(x$paths[is_full])))
  if (targets == Inf || (is.null(x$whole) && targets >= x$n / 2)) {
    probe_traceroute(sources)
  } else if (is_read && sources > targets) {
    # Paths are taken to be the same both ways, so sources and targets can swap.
    probe_traceroute(max(1, targets), sources)
  } else {
    probe_traceroute(sources, max(1, targets))
  }
}

# A BGP peer can have several routes to one node, so it shows more than one tree would. It
# counts as one source, plus the cycles in its own paths over the cycles that a second
# source adds. That divisor can be tiny, so a peer counts as at most three.
trees_per_source <- function(incidence) {
  if (length(incidence$size) < 2) {
    return(1)
  }
  cycles <- rarefy(incidence$edges, 1:2) - rarefy(incidence$nodes, 1:2) + 1
  if (cycles[1] >= 1 && cycles[2] > cycles[1]) min(3, 1 + cycles[1] / diff(cycles)) else 1
}
