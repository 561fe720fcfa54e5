#' Predictions
#'
#' What theory expects of a model under a probe. Where no formula applies, or
#' the network is too small for it to be within 10%, the result is `NA`, with a
#' warning that says why. `vignette("theory")` has the derivations.
#'
#' | Model | Probe | Exponent | Degrees | Reach |
#' |---|---|---|---|---|
#' | BA | none, edges, nodes | `gamma` | large n | yes |
#' | BA | growth | `2 + min(m * p, 1) * (gamma - 2)` | large n | Eq. 2 |
#' | BA, `m = 1` | tree from the hub | as growth | large n | yes |
#' | BA, `m >= 2` | tree | `gamma`, if at most 3 | large n | large n |
#' | Threshold | tree from the hub | 1, times a logarithm | within 20% | large n |
#' | Zipf, threshold | none, edges, nodes | `gamma`, 2 | exact | yes |
#' | ER, complete, hidden | none, edges, nodes | no | exact | yes |
#' | Configuration | none, edges, nodes | no | exact | yes |
#' | Zipf | tree | `gamma` | large n | large n |
#' | ER, complete, configuration | tree | no | large n | large n |
#' | Any | undirected screen; chain of edges and nodes | as with no probe | large n | yes |
#' | ER, complete | threshold | 2, below the peak | exact | yes |
#' | ER, complete | hidden | no | exact | yes |
#'
#' The exponent is that of the far tail, which a finite network may never show.
#' A tree's exponent and degrees are for breadth-first order, and need it to
#' reach a finite share of the network. Traceroute from one random source to all
#' nodes is such a tree, with `p = 1`.
#'
#' `predict_max_degree()` covers ER, complete and threshold graphs, whole or
#' under [probe_edges()], and the first two under [probe_threshold()]. It is
#' exact when every pair above a threshold is an edge; otherwise it takes the
#' degrees as independent, and has no answer for the smallest maxima.
#'
#' @inheritParams sample_network
#' @param probe A probe, or `NULL` for the unexplored network.
#' @param k The degrees to predict.
#' @return `predict_exponent()` returns a number, and `predict_reach()` the
#'   expected number of nodes seen. `predict_degrees()` returns a data frame
#'   with the columns `degree` and `probability`, for one of the nodes seen;
#'   `predict_max_degree()` does so for the largest degree of a network.
#' @inherit reproduce_paper references
#' @examples
#' predict_exponent(model_ba(1e5), probe_tree(0.5))
#' predict_degrees(model_ba(1e5), probe_tree(0.5), k = c(1, 10, 100))
#' predict_reach(model_ba(1e12), probe_growth(0.2))
#' predict_max_degree(model_er(12800, 0.025), probe_threshold(13), k = 5:7)
#' @export
predict_exponent <- function(model, probe = NULL) {
  predict_or_warn("exponent", model, probe)
}

#' @rdname predict_exponent
#' @export
predict_reach <- function(model, probe) predict_or_warn("reach", model, probe)

#' @rdname predict_exponent
#' @export
predict_degrees <- function(model, probe = NULL, k) {
  predict_table("degrees", model, probe, k)
}

#' @rdname predict_exponent
#' @export
predict_max_degree <- function(model, probe = NULL, k) {
  predict_table("maximum degree", model, probe, k)
}

predict_table <- function(what, model, probe, k) {
  k <- as.double(check_whole_numbers(k, "k"))
  new_table(list(degree = k, probability = predict_or_warn(what, model, probe, k)))
}

predict_or_warn <- function(what, model, probe, k = 0) {
  result <- predict_quietly(what, check_model(model), check_optional_probe(probe), k)
  reason <- attr(result, "reason")
  if (!is.null(reason)) {
    warn("No prediction of the ", what, ": ", reason, ". Use simulate_exploration().")
  }
  as.vector(result)
}

# For a checked model and probe. An NA carries its reason as an attribute.
predict_quietly <- function(what, model, probe, k = 0) {
  probe <- probe_for_core(probe, model)
  result <- call_cpp(cpp_predict(what, source_for_core(model), probe, k))
  if (is.character(result)) {
    return(structure(rep(NA_real_, length(k)), reason = result))
  }
  outside <- k[is.na(result)]
  structure(
    replace(result, is.nan(result), NA),
    reason = if (length(outside) > 0) {
      paste0(
        "at this size of network, the formula does not hold for ",
        if (length(outside) > 1) show_count(length(outside), "degree"),
        if (length(outside) > 1) paste0(" ", show_range(min(outside), max(outside))),
        if (length(outside) == 1) paste("the degree", show_number(outside))
      )
    }
  )
}
