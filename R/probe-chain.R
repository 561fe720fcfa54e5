#' @rdname probe_custom
#' @export
probe_chain <- function(...) {
  steps <- lapply(unname(list(...)), check_probe, "...")
  steps <- unlist(lapply(steps, steps_of), recursive = FALSE)
  if (length(steps) < 2) {
    abort("`...` must hold two or more probes.")
  }
  abort_if(unlist(Map(why_not_in_chain, steps, seq_along(steps) == 1)))
  new_probe("chain", steps = steps)
}

# A chain's steps, or any other probe by itself.
steps_of <- function(probe) probe[["steps"]] %||% list(probe)

# Later steps explore a part of the source, which has none of its names.
#' @export
probe_for_core.tracebias_probe_chain <- function(probe, source) {
  later <- lapply(probe$steps[-1], probe_for_core, list(n = source[["n"]]))
  probe$steps <- c(list(probe_for_core(probe$steps[[1]], source)), later)
  probe
}

#' @export
without_names.tracebias_probe_chain <- function(probe, n = NULL) {
  do.call(probe_chain, lapply(probe$steps, without_names, n))
}

# The first step's checks hold. Its columns do not, since later steps may drop nodes.
#' @export
annotate_sample.tracebias_probe_chain <- function(probe, sample) {
  annotate_sample(probe$steps[[1]], sample)
  sample
}

#' @export
fewest_nodes.tracebias_probe_chain <- function(probe) max(vapply(probe$steps, fewest_nodes, 0))

#' @export
search_count.tracebias_probe_chain <- function(probe) max(vapply(probe$steps, search_count, 0))

#' @export
why_not_recoverable.tracebias_probe_chain <- function(probe) {
  unlist(lapply(probe$steps, why_not_recoverable))
}

#' @export
as_described.tracebias_probe_chain <- function(probe, sample) {
  do.call(probe_chain, lapply(probe$steps, as_described, sample))
}

#' @export
simplest_form.tracebias_probe_chain <- function(probe) {
  steps <- Filter(Negate(keeps_everything), probe$steps)
  if (length(steps) > 1) do.call(probe_chain, steps) else c(steps, probe$steps)[[1]]
}

# No later step can bring back what an earlier one cannot tell.
#' @export
why_not_identified.tracebias_probe_chain <- function(probe, sample) {
  sample$is_size_own <- FALSE
  Find(Negate(is.null), lapply(probe$steps, why_not_identified, sample))
}

#' @export
keeps_everything.tracebias_probe_chain <- function(probe) {
  all(vapply(probe$steps, keeps_everything, NA))
}

#' @export
stand_in_size.tracebias_probe_chain <- function(probe, n, share_seen) {
  max(vapply(probe$steps, stand_in_size, 0, n, share_seen))
}

#' @export
at_size.tracebias_probe_chain <- function(probe, n, size) {
  do.call(probe_chain, lapply(probe$steps, at_size, n, size))
}

#' @export
assumptions.tracebias_probe_chain <- function(probe) unlist(lapply(probe$steps, assumptions))

#' @export
better_measurement.tracebias_probe_chain <- function(probe) {
  paste(unique(vapply(probe$steps, better_measurement, "")), collapse = ", or ")
}
