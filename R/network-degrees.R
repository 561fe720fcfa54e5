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

clamp <- function(x, range) pmin(pmax(x, range[1]), range[2])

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
    x <- check_recovered(x)
    if (x$status != "ok") {
      abort("`x` has no degrees, since its status is ", show_text(x$status), ". ", x$reason)
    }
    pool(list(x$counts))
  } else if (is_graph(x)) {
    network_counts(network_for_mode(x, mode), mode)
  } else if (!is.null(nodes <- listed_nodes(x))) {
    cpp_tally(nodes$seen)
  } else if (is.data.frame(x)) {
    counts <- names(x)[c(degree_column(names(x)), count_column(names(x)))]
    checked_counts(degrees_in_column(x), x[[counts[2]]], paste0("x$", counts))
  } else if (is.table(x) && length(dim(x)) == 1) {
    degree <- suppressWarnings(as.numeric(names(x)))
    if (anyNA(degree)) {
      abort("`x` is a table, so its names must be degrees. ", table_of_ids)
    }
    checked_counts(degree, as.vector(x), c("names(x)", "x"))
  } else {
    abort_argument("x", wanted, x)
  }
}

network_counts <- function(network, mode) cpp_tally(node_degrees(network, mode))

is_graph <- function(x) is_network(x) || inherits(x, c("igraph", "network", "sparseMatrix"))

table_of_ids <- "If this table counts the edges of each node id, pass as.vector() of it."

# The `names` of the nodes and the degree `seen` of each, if `x` has a degree for each
# node. Otherwise NULL.
listed_nodes <- function(x) {
  if (missing(x)) {
    return(NULL)
  }
  if (is.numeric(x) && !is.table(x) && sum(dim(x) > 1) <= 1) {
    return(list(names = names(x), seen = unname(check_whole_numbers(x, "x"))))
  }
  if (is.data.frame(x)) nodes_in_rows(x)
}

nodes_in_rows <- function(x) {
  values <- degrees_in_column(x)
  if (!is.na(count_column(names(x)))) {
    return(NULL)
  }
  ids <- if (!is.na(id_column(names(x)))) x[[id_column(names(x))]]
  if (length(x) > 1 && nrow(x) > 2 && !anyDuplicated(values)) {
    abort(
      "`x` has each degree once, so it may be a histogram. If so, name its counts `count`; ",
      "if a row is a node, pass the column `degree` alone."
    )
  }
  values <- check_whole_numbers(values, paste0("x$", names(x)[degree_column(names(x))]))
  is_first <- !is_revisit(values, ids)
  list(names = ids[is_first], seen = values[is_first])
}

degrees_in_column <- function(x) {
  column <- degree_column(names(x))
  if (is.na(column)) {
    abort(
      "`x` must have the columns `degree` and `count`, or a row a node and a column `degree`. ",
      "For edges, use as_network() first."
    )
  }
  values <- x[[column]]
  # as.data.frame() of a table makes the degrees a factor.
  if (is.factor(values)) suppressWarnings(as.numeric(as.character(values))) else values
}

id_column <- function(headings) find_heading(headings, "(node|vertex|user|account)(id)?|id")

# Which rows repeat an id and its degree, as the log of a walk does.
is_revisit <- function(degrees, ids) {
  ids <- if (is_name_vector(ids)) ids
  is_repeat <- duplicated(ids) & !ids %in% c(NA, "")
  # Ids that come back with other degrees are those of several networks.
  if (!any(is_repeat) || any((degrees != degrees[match(ids, ids)])[is_repeat])) {
    return(logical(length(degrees)))
  }
  inform("Left out ", show_count(sum(is_repeat), "row"), " that repeated an id and its degree.")
  is_repeat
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
