#' Hidden variables with a threshold
#'
#' Each node has an exponential fitness with mean 1, and two nodes are linked
#' when their fitnesses sum to more than `threshold`. The degree exponent is 2.
#' Nodes are named in falling order of fitness.
#'
#' @inheritParams model_ba
#' @param threshold The sum of fitnesses that an edge must pass.
#' @inherit model_zipf return references
#' @family models
#' @examples
#' sample_network(model_threshold(1000, threshold = 8), seed = 1)
#' @export
model_threshold <- function(n, threshold) {
  new_model("threshold", n = check_nodes(n), threshold = check_threshold(threshold))
}
