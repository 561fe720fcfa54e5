#' Crawl
#'
#' Visits nodes until a budget is spent, and sees those nodes and all edges
#' among them. If the start's component is smaller than the budget, the crawl
#' stops there and says so. So does a walk after 1e8 steps, or 1,000 for each
#' node of its budget if that is more.
#'
#' @param fraction The budget, as a share of all nodes. It is rounded to a whole
#'   number of nodes, at least 1.
#' @param order Breadth first, depth first, a random walk, or one of these:
#'   * `"metropolis"`: a walk that moves from degree j to a higher degree k only
#'     with chance j / k, so that it spends equal time at all nodes. The column
#'     `visits` of the result has its steps at each, unless it saw its whole
#'     component.
#'   * `"fire"`: each node burns a geometric number of its unburnt neighbours. A
#'     fire that dies is lit again at a random node, so it always spends its budget.
#' @param burn For a fire, the mean of that number is `burn / (1 - burn)`.
#' @param limit The most neighbours to follow from a node, breadth first or in a
#'   fire. Breadth first, as in a snowball survey, they are drawn from all its
#'   neighbours, known or not, and the crawl may die out.
#' @param reports What a visited node shows: only its edges `"among"` the visited,
#'   or also its `"full"` degree, as a profile page does. [degrees()] and the fits
#'   then give the full ones.
#' @inheritParams probe_tree
#' @inherit probe_tree return
#' @references Kurant, M., Markopoulou, A. and Thiran, P. (2010). On the bias of
#'   BFS (Breadth First Search). *22nd International Teletraffic Congress*.
#'
#'   Leskovec, J. and Faloutsos, C. (2006). Sampling from large graphs. *KDD '06*,
#'   631-636.
#'
#'   Goodman, L. A. (1961). Snowball sampling. *Annals of Mathematical Statistics*
#'   32, 148-170.
#' @family probes
#' @examples
#' network <- sample_network(model_ba(1e4, m = 2), seed = 1)
#' explore(network, probe_crawl(0.1, order = "walk"), seed = 1)
#' @export
probe_crawl <- function(
  fraction,
  order = c("breadth", "depth", "walk", "metropolis", "fire"),
  start = c("hub", "random"),
  from = NULL,
  reports = c("among", "full"),
  burn = 0.7,
  limit = NULL
) {
  order <- check_choice(order, "order", c("breadth", "depth", "walk", "metropolis", "fire"))
  burn <- check_number(burn, "burn", 0, 1)
  if (!is.null(limit)) {
    limit <- check_whole(limit, "limit", 1, 1e9)
    if (!order %in% c("breadth", "fire")) {
      abort_argument("order", "\"breadth\" or \"fire\" when `limit` is given", order)
    }
  }
  reports <- check_choice(reports, "reports", c("among", "full"))
  probe <- new_probe(
    "crawl",
    fraction = check_above(fraction, "fraction", 0, 1),
    order = order,
    start = check_choice(start, "start", c("hub", "random")),
    from = check_node_names(from, "from", most = 1)
  )
  with_extras(
    probe,
    reports = if (reports == "full") reports,
    burn = if (order == "fire") burn,
    limit = limit
  )
}

reports_full <- function(probe) !is.null(probe[["reports"]])

full_degrees_hint <- "If they are whole friend counts, give probe_crawl() `reports = \"full\"`."

#' @export
annotate_sample.tracebias_probe_crawl <- function(probe, sample) {
  seen <- sample$observation
  if (reports_full(probe) && !is.null(seen) && !has_full_degrees(seen)) {
    abort(
      "`probe` reports full degrees, so `x` must be those degrees, one for each node visited, ",
      "and not edges. From a table, pass that column alone."
    )
  }
  sample
}

#' @export
why_not_in_chain.tracebias_probe_crawl <- function(probe, is_first) {
  if (reports_full(probe)) {
    "None of `...` may report full degrees: they would be those of the step before."
  } else {
    NextMethod()
  }
}

# Among the nodes visited, the degrees have an even sum, and none reaches their number.
#' @export
why_impossible.tracebias_probe_crawl <- function(probe, sample) {
  counts <- sample$counts
  are_full <- has_full_degrees(sample$observation) ||
    (sample$replicates == 1 &&
      (max(counts$degree) >= sum(counts$count) || sum(counts$degree * counts$count) %% 2 == 1))
  if (are_full && !reports_full(probe)) {
    paste("These cannot be the degrees among the nodes visited.", full_degrees_hint)
  }
}

#' @export
better_measurement.tracebias_probe_crawl <- function(probe) {
  if (!reports_full(probe)) {
    "each visited node's full degree; see `reports` in probe_crawl()"
  } else if (probe$order != "walk") {
    "a random walk in place of this order"
  } else {
    NextMethod()
  }
}

#' @export
misfit_advice.tracebias_probe_crawl <- function(probe) {
  if (reports_full(probe)) NextMethod() else full_degrees_hint
}
