#' Any hidden-variable model
#'
#' Each node has a fitness from your distribution, and each pair is linked with
#' the probability that your kernel gives. Both functions are called on whole
#' vectors and on R's own thread, so ensembles use one thread a process. Neither
#' may draw random numbers. Nodes are named in rising order of fitness.
#'
#' A kernel that returns `NA`, the wrong length or a value outside \[0, 1\] is
#' refused, and so is one that is found not to be symmetric, or not monotone as
#' declared.
#'
#' @inheritParams model_ba
#' @param fitness A quantile function, such as [qexp()].
#' @param kernel A vectorised, symmetric function of two fitnesses that gives
#'   probabilities.
#' @param monotone Whether the kernel never falls, or never rises, as either
#'   fitness grows. If so, most pairs are skipped and the cost follows the
#'   edges. If not, every pair is tried, and `n` can be at most 50,000.
#' @inherit model_zipf return references
#' @family models
#' @examples
#' logistic <- function(x, y) plogis(x + y - 9)
#' model <- model_hidden(2000, qexp, logistic, monotone = TRUE)
#' sample_network(model, seed = 1)
#' predict_degrees(model, k = 0:3)
#' @export
model_hidden <- function(n, fitness, kernel, monotone = FALSE) {
  new_model(
    "hidden",
    n = check_nodes(n),
    fitness = check_function(fitness, "fitness"),
    kernel = check_function(kernel, "kernel"),
    monotone = check_flag(monotone, "monotone")
  )
}
