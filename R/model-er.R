#' Random and complete graphs
#'
#' `model_er()` links each pair of nodes independently with probability `p`.
#' `model_complete()` links them all.
#'
#' @inheritParams model_ba
#' @param p The probability of each edge.
#' @inherit model_ba return
#' @references Batagelj, V. and Brandes, U. (2005). Efficient generation of
#'   large random networks. *Physical Review E* 71, 036113.
#' @family models
#' @examples
#' sample_network(model_er(1000, p = 0.01), seed = 1)
#' sample_network(model_complete(10))
#' @export
model_er <- function(n, p) {
  new_model("er", n = check_nodes(n), p = check_probability(p))
}

#' @rdname model_er
#' @export
model_complete <- function(n) new_model("complete", n = check_nodes(n))
