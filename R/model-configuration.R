#' A random network with given degrees
#'
#' A simple network with exactly these degrees, close to uniform among all such
#' networks. Half-edges are matched at random; loops and repeated edges are then
#' switched with other edges, and further switches undo the bias of that.
#'
#' If no simple network has the degrees, as few edges as possible are lost, and
#' [sample_network()] says how many.
#'
#' @param degrees The degree of each node, with an even sum.
#' @inherit model_ba return
#' @references Newman, M. E. J., Strogatz, S. H. and Watts, D. J. (2001). Random
#'   graphs with arbitrary degree distributions and their applications.
#'   *Physical Review E* 64, 026118.
#' @family models
#' @examples
#' network <- sample_network(model_ba(1000, m = 2), seed = 1)
#' sample_network(model_configuration(degrees(network)), seed = 1)
#' @export
model_configuration <- function(degrees) {
  degrees <- as.double(check_whole_numbers(degrees, "degrees"))
  n <- as.double(length(degrees))
  if (max(degrees) >= n) {
    abort_argument("degrees", paste("below the number of nodes,", show_number(n)), max(degrees))
  }
  if (sum(degrees) %% 2 != 0) {
    abort("`degrees` must have an even sum, not ", show_number(sum(degrees)), ".")
  }
  new_model("configuration", n = n, degrees = degrees)
}
