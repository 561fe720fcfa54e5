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
  unstated <- c(if (missing(start)) "start", if (missing(reports)) "reports")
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
    structure(probe, unstated = unstated),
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

# Where a real crawl began is seldom known, and a hub is the least likely place.
#' @export
as_described.tracebias_probe_crawl <- function(probe, sample) {
  if (is_unstated(probe, "reports") && is.null(sample$observation)) {
    abort(
      "`reports` must be stated in probe_crawl(): \"full\" if these are whole degrees, such as ",
      "friend counts, or \"among\" if they count only the edges among the nodes visited."
    )
  }
  if (is_unstated(probe, "start")) {
    probe$start <- "random"
  }
  probe
}

# The share of its budget that the crawl spent, in a network of `n` nodes.
budget_spent <- function(probe, sample) {
  sum(sample$counts$count) / max(1, round(probe$fraction * sample$n))
}

# People round their fraction, so it may be this far from the share of `n` that was seen.
fraction_tolerance <- 0.1

#' @export
size_of_whole.tracebias_probe_crawl <- function(probe, sample) {
  visited <- sum(sample$counts$count)
  if (is.null(sample$n)) {
    return(max(visited, round(visited / probe$fraction)))
  }
  spent <- budget_spent(probe, sample)
  if (abs(spent - 1) > fraction_tolerance && !sample$is_size_own) {
    abort(
      "`n` and `fraction` contradict each other: ",
      show_count(round(visited), "node"),
      " are ",
      show_digits(visited / sample$n, 3),
      " of ",
      show_number(sample$n),
      ", not ",
      show_digits(probe$fraction, 3),
      ". Mend one, or leave `n` out."
    )
  }
  # A crawl with no budget to stop it sees its component, and the answer is about that.
  if (keeps_everything(probe) && sample$is_size_own && spent >= 0.5) visited else sample$n
}

#' @export
why_not_identified.tracebias_probe_crawl <- function(probe, sample) {
  if (sample$is_size_own && budget_spent(probe, sample) < 1 - fraction_tolerance) {
    c(
      "the crawl stopped short of its budget, so it says nothing of the rest of the network",
      "a start in the largest component"
    )
  } else if (!reports_full(probe) && probe$fraction < smallest_fraction) {
    "the edges among so small a share of the nodes hardly depend on their degrees"
  } else if (!reports_full(probe) && stays_near_start(probe)) {
    "the edges within a breadth-first crawl show only the region around its start"
  }
}

# On real networks, recovery from such a crawl is often worse than none.
stays_near_start <- function(probe) {
  probe$order == "breadth" && is.null(probe[["limit"]]) && probe$fraction < 0.5
}

# The smallest that a stand-in can show.
smallest_fraction <- 0.01

#' @export
keeps_everything.tracebias_probe_crawl <- function(probe) {
  probe$fraction == 1 && is.null(probe[["limit"]])
}

# A stand-in needs about as many visits as people make, or its noise would widen the band.
# With full degrees, recovery allows for the share visited, so that share can be raised.
#' @export
at_size.tracebias_probe_crawl <- function(probe, n, size) {
  if (reports_full(probe)) replace(probe, "fraction", max(probe$fraction, 0.08)) else probe
}

#' @export
assumptions.tracebias_probe_crawl <- function(probe) {
  if (keeps_everything(probe)) {
    "only the part of the network that the crawl could reach is meant"
  } else {
    "every node has an edge, and regions that the crawl never entered are like those that it did"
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
