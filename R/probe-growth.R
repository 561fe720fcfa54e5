#' @rdname probe_tree
#' @export
probe_growth <- function(p) new_probe("growth", p = check_probability(p))

#' @export
probe_for_core.tracebias_probe_growth <- function(probe, source) {
  if (!identical(source[["kind"]], "ba") && !isTRUE(source[["grown"]])) {
    abort(
      "`probe` is probe_growth(), which follows the order of birth, so it ",
      "needs model_ba() or a network sampled from it. Use probe_tree()."
    )
  }
  if (is_directed(source)) {
    abort("`probe` is probe_growth(), which goes against the links, so it needs no directions.")
  }
  NextMethod()
}

#' @export
why_not_in_chain.tracebias_probe_growth <- function(probe, is_first) {
  if (!is_first) "Only the first of `...` may be probe_growth()."
}

#' @export
why_not_recoverable.tracebias_probe_growth <- function(probe) {
  "`probe` is probe_growth(), which needs a model. Use infer_exponent() with model_ba()."
}
