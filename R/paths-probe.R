# The traceroute probe that stands for some paths in recovery.

# `ends` counts the nodes at which paths end, and is NULL if all are targets.
probe_of_paths <- function(x) {
  incidence <- call_cpp(cpp_incidence(x))
  is_full <- is_full_source(incidence$size)
  sources <- round(sum(is_full) * trees_per_source(incidence))
  is_read <- !is.null(x[["paths"]])
  targets <- min(x[["ends"]] %||% Inf, if (is_read) ceiling(mean(x$paths[is_full])))
  if (targets == Inf || (is.null(x$whole) && targets >= x$n / 2)) {
    probe_traceroute(sources)
  } else if (is_read && sources > targets) {
    # Many probes that trace to one place see what it would see of them.
    probe_traceroute(max(1, targets), sources)
  } else {
    probe_traceroute(sources, max(1, targets))
  }
}

# A BGP peer has several routes to some nodes, so it sees more than one tree. Its
# own cycles are counted in units of those that a second source adds, up to a cap,
# since that unit can be tiny.
trees_per_source <- function(incidence) {
  if (length(incidence$size) < 2) {
    return(1)
  }
  cycles <- rarefy(incidence$edges, 1:2) - rarefy(incidence$nodes, 1:2) + 1
  if (cycles[1] >= 1 && cycles[2] > cycles[1]) min(3, 1 + cycles[1] / diff(cycles)) else 1
}

# Partial BGP feeds show a sliver of what full ones do, and may outnumber them.
# So the typical size is the median over sightings, not over sources.
is_full_source <- function(sizes) {
  sorted <- sort(sizes)
  sizes >= sorted[which(cumsum(sorted) >= sum(sorted) / 2)[1]] / 2
}
