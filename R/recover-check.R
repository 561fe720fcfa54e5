# What must hold of a sample before it can be recovered.

# With fewer, the band would span everything.
fewest_to_recover <- 10

# Returns the sample with its probe in the simplest form, and with its size if that is
# known. `size_from` says how: "given", "probe" or "estimate".
check_recoverable <- function(sample) {
  if (is.null(sample$probe)) {
    abort("`probe` must say how `x` was measured, since `x` does not know. See ?recover_degrees.")
  }
  abort_if(why_not_recoverable(sample$probe))
  if (sample$is_probe_described) {
    sample$probe <- as_described(sample$probe, sample)
  }
  probe <- sample$probe <- simplest_form(sample$probe)
  sample <- annotate_sample(probe, sample)
  check_directions(sample)
  if (sum(positive(sample$counts)$count) < fewest_to_recover) {
    abort("`x` must have at least ", fewest_to_recover, " nodes that show an edge to its probe.")
  }
  abort_if(why_impossible(probe, sample))
  given <- sample$n
  sample["n"] <- list(size_of_whole(probe, sample))
  sample$size_from <- if (is.null(sample$n)) {
    "estimate"
  } else if (identical(sample$n, given)) {
    "given"
  } else {
    "probe"
  }
  check_size(sample)
  sample
}

check_directions <- function(sample) {
  if (!sample$is_directed && sample$mode == "all") {
    return(invisible())
  }
  if (!isTRUE(response_of(without_names(sample$probe, max_nodes))$holds_with_directions)) {
    abort(
      "With directions, only samples of edges or nodes can be recovered: what other probes reach ",
      "depends on edges that they cannot see. To ignore directions, use as_network(x, FALSE)."
    )
  }
}

# The fewest in which the largest degree seen has room.
nodes_for_degrees <- function(sample) max(sample$counts$degree) / (1 + sample$is_directed) + 1

check_size <- function(sample) {
  counts <- sample$counts
  highest <- max(counts$degree)
  if (highest > max_recovered_degree) {
    abort("`x` has a degree past ", show_number(max_recovered_degree), ". See ?tracebias_limits.")
  }
  least <- max(
    sum(counts$count),
    sample$observation$n,
    nodes_for_degrees(sample),
    fewest_nodes(sample$probe)
  )
  if (!is.null(sample$n) && sample$n < least - 1e-6) {
    wanted <- paste("at least", show_number(least), "for these degrees and this probe")
    if (sample$size_from == "given") {
      abort_argument("n", wanted, sample$n)
    }
    abort(
      "`probe` gives a network of ",
      show_count(sample$n, "node"),
      ", but it must have ",
      wanted,
      "."
    )
  }
}
