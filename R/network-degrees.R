#' Count degrees
#'
#' `degree_counts()` tabulates degrees, pooled over replicates for runs.
#' `bin_degrees()` gathers the positive ones into logarithmic bins, eight to a
#' decade, as the plots do.
#'
#' @param x Runs from [simulate_exploration()], a network, an igraph object, a
#'   result of [recover_degrees()], a
#'   vector of degrees, a [table()] of them, or a data frame with a column
#'   `degree` and either a row a node or a column `count`, `n` or `freq`.
#' @param which For runs: the degrees as `"observed"`, the `"true"` degrees of
#'   the whole network, or the true degrees of the nodes `"reached"`.
#' @inheritParams n_nodes
#' @return `degree_counts()` returns a data frame with the columns `degree` and
#'   `count`. `bin_degrees()` returns one with a row for each occupied bin: its
#'   central `degree`, its `count`, and the `probability` of each degree in it.
#' @examples
#' runs <- simulate_exploration(model_ba(1e4), probe_tree(0.5), 10, seed = 1)
#' head(degree_counts(runs))
#' head(bin_degrees(runs, "true"))
#' @export
degree_counts <- function(x, which = c("observed", "true", "reached"), mode = "all") {
  new_table(pool(count_groups(x, which, mode)))
}

#' @rdname degree_counts
#' @export
bin_degrees <- function(x, which = c("observed", "true", "reached"), mode = "all") {
  counts <- degree_counts(x, which, mode)
  bins <- cpp_log_bins(counts)
  new_table(list(
    degree = bins$centre,
    count = bins$count,
    probability = bins$density / sum(counts$count)
  ))
}

pool <- function(groups) call_cpp(cpp_pool(groups))

counts_between <- function(counts, lowest, highest) {
  inside <- counts$degree >= lowest & counts$degree <= highest
  list(degree = counts$degree[inside], count = counts$count[inside])
}

positive <- function(counts) counts_between(counts, 1, Inf)

count_at_least <- function(counts) rev(cumsum(rev(counts$count)))

# The share of the nodes that have each of these degrees or more.
share_reaching <- function(counts, degrees) {
  c(count_at_least(counts), 0)[findInterval(degrees - 1, counts$degree) + 1] / sum(counts$count)
}

# Whole degrees, evenly spread on a logarithmic axis.
spread_degrees <- function(lowest, highest, count = 200) {
  unique(round(exp(seq(log(lowest), log(highest), length.out = count))))
}

check_which <- function(which) {
  check_choice(which, "which", c("observed", "true", "reached"))
}

# Tables of counts that are independent of one another: several for runs, and
# one for anything else.
count_groups <- function(x, which, mode = "all") {
  which <- check_which(which)
  mode <- check_mode(mode)
  if (!missing(x) && is_runs(x)) {
    return(run_groups(runs_in_mode(check_runs(x), mode), which))
  }
  if (which != "observed") {
    abort_argument("which", "\"observed\" unless `x` is from simulate_exploration()", which)
  }
  list(as_counts(x, mode))
}

as_counts <- function(x, mode = "all") {
  wanted <- "degrees, a table of them, a network, an igraph object or runs"
  if (missing(x)) {
    abort_argument("x", wanted)
  }
  if (is_recovered(x)) {
    pool(list(check_recovered(x)$counts))
  } else if (is_graph(x)) {
    network_counts(network_for_mode(x, mode), mode)
  } else if (is.data.frame(x)) {
    counts_from_columns(x)
  } else if (is.table(x) && length(dim(x)) == 1) {
    degree <- suppressWarnings(as.numeric(names(x)))
    if (anyNA(degree)) {
      abort("`x` is a table, so its names must be degrees. ", table_of_ids)
    }
    checked_counts(degree, as.vector(x), c("names(x)", "x"))
  } else if (is.numeric(x) && sum(dim(x) > 1) <= 1) {
    cpp_tally(check_whole_numbers(x, "x"))
  } else {
    abort_argument("x", wanted, x)
  }
}

network_counts <- function(network, mode) cpp_tally(node_degrees(network, mode))

is_graph <- function(x) is_network(x) || inherits(x, c("igraph", "network", "sparseMatrix"))

table_of_ids <- "If this table counts the edges of each node id, pass as.vector() of it."

counts_from_columns <- function(x) {
  degree <- names(x)[degree_column(names(x))]
  count <- names(x)[count_column(names(x))]
  if (is.na(degree)) {
    abort(
      "`x` must have the columns `degree` and `count`, or a row a node and a column `degree`. ",
      "For edges, use as_network() first."
    )
  }
  # as.data.frame() of a table makes the degrees a factor.
  values <- if (is.factor(x[[degree]])) {
    suppressWarnings(as.numeric(as.character(x[[degree]])))
  } else {
    x[[degree]]
  }
  if (!is.na(count)) {
    return(checked_counts(values, x[[count]], paste0("x$", c(degree, count))))
  }
  if (length(x) > 1 && nrow(x) > 2 && !anyDuplicated(values)) {
    abort(
      "`x` has each degree once, so it may be a histogram. If so, name its counts `count`; ",
      "if a row is a node, pass the column `degree` alone."
    )
  }
  cpp_tally(check_whole_numbers(values, paste0("x$", degree)))
}

# The place of the likeliest heading, or NA.
find_heading <- function(headings, patterns) {
  c(unlist(lapply(paste0("^(", patterns, ")$"), grep, plain_headings(headings))), NA_integer_)[[1]]
}

degree_column <- function(headings) {
  contacts <- "(friend|follower|contact|neighbou?r)"
  counted <- sprintf("(n|num)%ss|%ss?count", contacts, contacts)
  find_heading(headings, c("degree", "degrees|k", counted))
}

count_column <- function(headings, others = NULL) {
  find_heading(headings, c("count", "n", "freq|frequency|counts", others))
}

checked_counts <- function(degree, count, args) {
  pool(list(list(
    degree = check_whole_numbers(degree, args[1]),
    count = check_whole_numbers(count, args[2])
  )))
}
