#' @keywords internal
#' @useDynLib tracebias, .registration = TRUE
#' @importFrom Rcpp loadModule
#' @importFrom rlang .data %||%
#' @importFrom stats coef confint runif
"_PACKAGE"

#' @importFrom generics tidy
#' @export
generics::tidy

#' @importFrom generics glance
#' @export
generics::glance

#' @importFrom ggplot2 autoplot
#' @export
ggplot2::autoplot

# Several times quicker than data.frame(), which matters in small calls.
new_table <- function(columns) {
  structure(columns, row.names = .set_row_names(length(columns[[1]])), class = "data.frame")
}
