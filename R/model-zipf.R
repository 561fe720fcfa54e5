#' Hidden variables with power-law fitness
#'
#' Each node has a fitness `x` with density in proportion to `x^-gamma` and mean
#' `mean_degree`. Two nodes are linked with probability
#' `min(1, x * y / (n * mean_degree))`. Nodes are named in falling order of
#' fitness.
#'
#' @inheritParams model_ba
#' @param mean_degree The mean fitness. The mean degree is a little lower,
#'   because of the cap at 1.
#' @inherit model_ba return
#' @references Caldarelli, G., Capocci, A., De Los Rios, P. and Munoz, M. A.
#'   (2002). Scale-free networks from varying vertex intrinsic fitness.
#'   *Physical Review Letters* 89, 258702.
#' @family models
#' @examples
#' sample_network(model_zipf(1000, mean_degree = 4), seed = 1)
#' @export
model_zipf <- function(n, mean_degree, gamma = 3) {
  new_model(
    "zipf",
    n = check_nodes(n),
    mean_degree = check_number(mean_degree, "mean_degree", 1e-6, 1e6),
    gamma = check_gamma(gamma)
  )
}
