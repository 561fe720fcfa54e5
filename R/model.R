# What all models share.

new_model <- function(kind, ...) new_description(kind, list(...), "tracebias_model")

is_model <- function(x) inherits(x, "tracebias_model")

check_model <- function(model, arg = "model") check_description(model, arg, "model")

check_nodes <- function(n, min = 1) check_whole(n, "n", min, max_nodes)

check_gamma <- function(gamma) check_above(gamma, "gamma", 2, 100)

check_threshold <- function(threshold) check_number(threshold, "threshold", 0, 500)

# A checked model or network, as the core takes it.
source_for_core <- function(source) {
  if (is_model(source)) guard_functions(source) else source
}

#' Sample a network
#'
#' Draws one network from a model.
#'
#' @param model A model, such as [model_ba()].
#' @param seed A whole number, or `NULL` to draw one from R's generator.
#' @return A network. Look at it with [n_nodes()], [degrees()] or
#'   [as.data.frame()][n_nodes], and measure it with [explore()].
#' @seealso [simulate_exploration()] for many replicates, and
#'   [tracebias_limits].
#' @inherit reproduce_paper references
#' @examples
#' sample_network(model_ba(1e4), seed = 1)
#' @export
sample_network <- function(model, seed = NULL) {
  model <- check_model(model)
  seed <- check_seed(seed)
  edges <- call_cpp(cpp_sample_network(source_for_core(model), seed))
  if (edges$impossible > 0) {
    lost <- show_count(edges$impossible, "edge")
    inform("No simple network has these degrees. The nearest ones lack ", lost, ".")
  }
  new_network(edges, grown = model$kind == "ba")
}
