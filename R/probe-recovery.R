# The generics by which probes differ in recovery, in the order in which it calls them.
# `sample` is from as_sample().

# The sentence of an error, or NULL if something can be recovered through this probe.
why_not_recoverable <- function(probe) UseMethod("why_not_recoverable")

#' @export
why_not_recoverable.default <- function(probe) {
  if (identical(probe[["p"]], 0)) "`probe` sees no edge, so it cannot have given `x`."
}

# The probe as a description of the user's own data, where a default cannot be trusted.
as_described <- function(probe, sample) UseMethod("as_described")

#' @export
as_described.default <- function(probe, sample) probe

simplest_form <- function(probe) UseMethod("simplest_form")

#' @export
simplest_form.default <- function(probe) probe

# The sentence of an error, or NULL if the probe can have given these degrees.
why_impossible <- function(probe, sample) UseMethod("why_impossible")

#' @export
why_impossible.default <- function(probe, sample) NULL

# The number of nodes that the answer is about, or NULL if that must be estimated.
size_of_whole <- function(probe, sample) UseMethod("size_of_whole")

#' @export
size_of_whole.default <- function(probe, sample) sample$n

# A clause that says why this kind of sample cannot tell the degrees, or NULL if it may. A
# second one replaces better_measurement().
why_not_identified <- function(probe, sample) UseMethod("why_not_identified")

#' @export
why_not_identified.default <- function(probe, sample) NULL

# Whether it sees every edge, and no false one.
keeps_everything <- function(probe) UseMethod("keeps_everything")

#' @export
keeps_everything.default <- function(probe) {
  roles <- if (is.null(named_nodes(probe))) response_of(probe)
  !is.null(roles) && sum(roles$share) == 1 && all(roles$kept == 1, roles$false_ends == 0)
}

# The number of nodes of a stand-in, for a network of `n` of which this share showed an edge.
stand_in_size <- function(probe, n, share_seen) UseMethod("stand_in_size")

#' @export
stand_in_size.default <- function(probe, n, share_seen) {
  round(min(n, clamp(rows_per_stand_in / share_seen, c(smallest_stand_in, largest_stand_in))))
}

# About so many nodes should be seen of each.
rows_per_stand_in <- 200

# The probe that does to a stand-in of `size` nodes what this one does to `n`.
at_size <- function(probe, n, size) UseMethod("at_size")

#' @export
at_size.default <- function(probe, n, size) probe

# Clauses on what the answer takes for granted, and on what it is about.
assumptions <- function(probe) UseMethod("assumptions")

#' @export
assumptions.default <- function(probe) NULL

# What to measure next, where the band is wide or nothing is recovered.
better_measurement <- function(probe) UseMethod("better_measurement")

#' @export
better_measurement.default <- function(probe) "a larger sample"
