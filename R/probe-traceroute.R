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
why_not_identified.tracebias_probe_traceroute <- function(probe, sample) {
  targets <- target_count(probe)
  if (min(source_count(probe), targets, Inf) == 1) {
    paste("paths from one source, or to one target, form a tree, and", one_tree)
  } else if (!is.null(targets) && is.null(sample$n)) {
    "paths to some of the nodes do not show how many others there are, unless `n` is given"
  } else if (!is.null(targets) && targets / sample$n < smallest_target_share) {
    "paths to so small a share of the nodes show only the core of the network"
  }
}

# The smallest that a stand-in can show.
smallest_target_share <- 0.002

#' @export
keeps_everything.tracebias_probe_traceroute <- function(probe) {
  is.null(source_count(probe)) && is.null(target_count(probe))
}

# In a small network routes are short, and hide fewer edges than in a large one.
#' @export
stand_in_size.tracebias_probe_traceroute <- function(probe, n, share_seen) min(n, largest_stand_in)

# What a traceroute shows depends on the share of the nodes that are targets, but on the
# number of sources, as long as those are a small share.
#' @export
at_size.tracebias_probe_traceroute <- function(probe, n, size) {
  scaled <- function(count) if (!is.null(count)) clamp(round(count * size / n), c(2, size))
  sources <- if (!is.null(probe$sources)) {
    min(probe$sources, max(scaled(probe$sources), round(size / 10)))
  }
  probe_traceroute(sources, scaled(probe$targets))
}

#' @export
assumptions.tracebias_probe_traceroute <- function(probe) {
  if (!keeps_everything(probe)) c("routes are shortest paths", unreached_parts)
}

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
