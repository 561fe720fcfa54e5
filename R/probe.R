# What all probes share, and the generics by which one differs. A probe of kind "x" has
# the class "tracebias_probe_x". Its methods stand in its own file, and each generic
# has a default, which also serves for no probe at all. Those for recovery are in
# probe-recovery.R.

new_probe <- function(kind, ...) {
  new_description(kind, list(...), c(paste0("tracebias_probe_", kind), "tracebias_probe"))
}

check_probe <- function(probe, arg = "probe") check_description(probe, arg, "probe")

check_optional_probe <- function(probe, arg = "probe") {
  if (missing(probe) || !is.null(probe)) check_probe(probe, arg)
}

# In any probe, the arguments of these names hold names of nodes.
node_arguments <- c("from", "to")

named_nodes <- function(probe) unlist(unclass(probe)[node_arguments])

# A checked probe, fitted to the model or network that it will explore.
probe_for_core <- function(probe, source) {
  if (is.null(probe)) {
    return(NULL)
  }
  if (source[["n"]] == 0) {
    abort("`x` has no nodes to explore.")
  }
  UseMethod("probe_for_core")
}

#' @export
probe_for_core.default <- function(probe, source) {
  for (arg in node_arguments) {
    if (!is.null(probe[[arg]])) probe[[arg]] <- locate_nodes(probe[[arg]], source, arg) - 1
  }
  guard_functions(probe)
}

# The same method for another network of `n` nodes, in which the user's names mean
# nothing. By default, a named start becomes a random one.
without_names <- function(probe, n = NULL) UseMethod("without_names")

#' @export
without_names.default <- function(probe, n = NULL) {
  if (!is.null(probe[["from"]])) {
    probe[c("from", "start")] <- list(NULL, "random")
  }
  probe
}

# The smallest network that the probe can explore.
fewest_nodes <- function(probe) UseMethod("fewest_nodes")

#' @export
fewest_nodes.default <- function(probe) 1

# How many times it passes over the network, for guesses of time.
search_count <- function(probe) UseMethod("search_count")

#' @export
search_count.default <- function(probe) 1

# Checks the user's data against what the probe says of them, and adds the columns
# that follow from that. It takes and returns a sample, from as_sample().
annotate_sample <- function(probe, sample) UseMethod("annotate_sample")

#' @export
annotate_sample.default <- function(probe, sample) sample

# The sentence of an error, or NULL if the probe can be this step of a chain.
why_not_in_chain <- function(probe, is_first) UseMethod("why_not_in_chain")

#' @export
why_not_in_chain.default <- function(probe, is_first) {
  if (!is_first && !is.null(named_nodes(probe))) "Only the first of `...` may name nodes."
}

# What to try where a model does not fit the data.
misfit_advice <- function(probe) UseMethod("misfit_advice")

#' @export
misfit_advice.default <- function(probe) "Try it with no model."

# The probe's Response in the core, as columns with a row for each role; or NULL if its effect
# depends on the network. The probe must name no nodes.
response_of <- function(probe) call_cpp(cpp_response(probe_for_core(probe, list(n = max_nodes))))
