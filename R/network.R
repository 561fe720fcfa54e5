# `from` and `to` count from 0, so that the core reads them in place. `grown`
# marks a BA network whose edges are still in order of birth.
new_network <- function(edges, names = NULL, whole = NULL, grown = FALSE) {
  network <- new_object(
    list(
      n = edges$n,
      from = edges$from,
      to = edges$to,
      checksum = edges$checksum,
      names = names,
      whole = whole,
      grown = grown
    ),
    "tracebias_network"
  )
  if (edges$directed) with_extras(network, directed = TRUE) else network
}

# Of a network or a model.
is_directed <- function(x) !is.null(.subset2(x, "directed"))

check_mode <- function(mode) check_choice(mode, "mode", c("all", "in", "out"))

# Whatever has directions keeps them if the mode needs them.
network_for_mode <- function(x, mode) {
  network <- if (mode == "all" || missing(x) || is_network(x)) {
    as_network(x)
  } else {
    as_network(x, TRUE)
  }
  if (mode != "all" && !is_directed(network)) {
    inform("`x` has no directions, so `mode` counts all edges. Read it with `directed = TRUE`.")
  }
  network
}

is_network <- function(x) inherits(x, "tracebias_network")

# The core checks the edges themselves whenever it reads them.
check_network <- function(x) {
  x <- check_object(x, "x", "tracebias_network", "a network")
  fields <- unclass(x)
  names <- fields$names
  n <- fields[["n"]]
  intact <- all(is_number(n), is_number(fields$checksum), is.integer(fields$from)) &&
    length(fields$from) == length(fields$to)
  named <- is.null(names) ||
    ((is.integer(names) || is.character(names)) && isTRUE(length(names) == n))
  if (!intact || !named || !are_sound_reports(fields$reported, n)) {
    abort_damaged("x")
  }
  x
}

are_sound_reports <- function(reported, n) {
  is_whole <- function(k) is.integer(k) && length(k) == n && cpp_first_non_count(k) == 0
  is.null(reported) || (is.list(reported) && all(vapply(reported, is_whole, NA)))
}

# As the observer has them, for a checked network.
node_degrees <- function(x, mode = "all") {
  x[["reported"]][[if (is_directed(x)) mode else "all"]] %||% call_cpp(cpp_degrees(x, mode))
}

full_degrees <- function(x, positions) {
  modes <- if (is_directed(x)) c("all", "in", "out") else "all"
  lapply(rlang::set_names(modes), function(mode) node_degrees(x, mode)[positions])
}

report_dropped <- function(edges, others = NULL, notes = NULL) {
  dropped <- c(
    if (edges$loops > 0) show_count(edges$loops, "loop"),
    if (edges$repeats > 0) show_count(edges$repeats, "repeated edge"),
    others
  )
  if (length(dropped) > 0) {
    notes <- c(notes, paste0("Dropped ", toString(dropped), "."))
  }
  report_notes(notes)
}

#' Sample a network, and explore it
#'
#' `sample_network()` draws one network from a model. `explore()` returns the
#' smaller network that a probe sees.
#'
#' Probes follow directed edges only forward, as a crawler must, and their hub is
#' the node with most edges out. A directed walk goes back to a random node that
#' it knows at a dead end, and at 15% of other steps.
#'
#' @param model A model, such as [model_ba()].
#' @param x A network, or anything that [as_network()] takes.
#' @param probe A probe, such as [probe_tree()].
#' @param seed A whole number, or `NULL` to draw one from R's generator.
#' @return A network. An explored one keeps the original node names, and knows
#'   its probe, so [recover_degrees()] can work back from it. Look at it
#'   with [n_nodes()], [degrees()] or [as.data.frame()][n_nodes].
#' @seealso [simulate_exploration()] for many replicates, and
#'   [tracebias_limits].
#' @inherit reproduce_paper references
#' @examples
#' network <- sample_network(model_ba(1e4), seed = 1)
#' explore(network, probe_tree(0.5), seed = 1)
#' @export
sample_network <- function(model, seed = NULL) {
  model <- check_model(model)
  seed <- check_seed(seed)
  edges <- call_cpp(cpp_sample_network(source_for_core(model), seed))
  if (edges$impossible > 0) {
    lost <- show_count(edges$impossible, "edge")
    inform("No simple network has these degrees. The nearest ones lack ", lost, ".")
  }
  new_network(edges, grown = model$kind == "ba")
}

#' @rdname sample_network
#' @export
explore <- function(x, probe, seed = NULL) {
  x <- as_network(x)
  probe <- check_probe(probe)
  seen <- call_cpp(cpp_explore(x, probe_for_core(probe, x), check_seed(seed), check_threads()))
  if (seen$cut_short) {
    cause <- if (seen$gave_up_after > 0) {
      paste("after", show_count(seen$gave_up_after, "step"), "the walk had found")
    } else {
      "it could reach"
    }
    nodes <- show_count(seen$edges$n, "node")
    inform("The crawl stopped short of its budget: ", cause, " only ", nodes, ".")
  }
  with_extras(
    new_network(seen$edges, names_at(x, seen$original), whole = x$n),
    probe = probe,
    reported = if (seen$knows_full_degrees) full_degrees(x, seen$original),
    sources = if (!is.null(seen$sightings)) as.character(names_at(x, seen$original[seen$sources])),
    sightings = seen$sightings,
    baits = if (probe$kind == "screen") names_at(x, seen$sources),
    visits = if (length(seen$visits) > 0) seen$visits
  )
}

#' Look at a network
#'
#' @inheritParams sample_network
#' @param mode For a directed network, whether to count the edges that point
#'   `"in"`, `"out"`, or `"all"` of both. Without directions they are the same.
#' @param ... Not used.
#' @return `n_nodes()` and `n_edges()` return a count. `degrees()` returns an
#'   integer for each node, named unless the nodes are simply 1 to n.
#'   `as.data.frame()` returns the edges, with node names in the columns `from`
#'   and `to`.
#' @examples
#' network <- as_network(data.frame(from = c("a", "b"), to = c("b", "c")))
#' n_nodes(network)
#' n_edges(network)
#' degrees(network)
#' as.data.frame(network)
#' @export
n_nodes <- function(x) as_network(x)$n

#' @rdname n_nodes
#' @export
n_edges <- function(x) length(as_network(x)$from)

#' @rdname n_nodes
#' @export
degrees <- function(x, mode = c("all", "in", "out")) {
  mode <- check_mode(mode)
  x <- network_for_mode(x, mode)
  result <- node_degrees(x, mode)
  names(result) <- x$names
  result
}

#' @rdname n_nodes
#' @export
as.data.frame.tracebias_network <- function(x, ...) {
  x <- check_network(x)
  new_table(lapply(call_cpp(cpp_ends(x)), names_at, network = x))
}

#' @export
format.tracebias_network <- function(x, ...) {
  nodes <- if (is.null(x$whole)) {
    show_count(n_nodes(x), "node")
  } else {
    paste(show_number(n_nodes(x)), "of", show_count(x$whole, "node"))
  }
  kind <- if (is_directed(x)) "directed network" else "network"
  paste(kind, "of", nodes, "and", show_count(n_edges(x), "edge"))
}

#' @export
print.tracebias_network <- function(x, ...) {
  print_lines(
    x,
    paste(if (is.null(x$whole)) "A" else "An explored", format(x)),
    if (is.numeric(x[["paths"]])) {
      paste("From", show_count(sum(x$paths), "path"), "of", show_count(length(x$paths), "source"))
    }
  )
}
