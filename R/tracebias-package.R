#' @keywords internal
#' @useDynLib tracebias, .registration = TRUE
#' @importFrom Rcpp loadModule
#' @importFrom rlang .data %||%
#' @importFrom stats coef confint logLik predict runif vcov
"_PACKAGE"

#' @importFrom generics tidy
#' @export
generics::tidy

#' @importFrom generics augment
#' @export
generics::augment

#' @importFrom generics glance
#' @export
generics::glance

#' @importFrom ggplot2 autoplot
#' @export
ggplot2::autoplot
