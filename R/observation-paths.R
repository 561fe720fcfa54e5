# Paths are an observation whose column `seen_by` says which sources saw each edge.

#' @rdname read_paths
#' @export
as_paths <- function(x, sources = NULL, map = NULL) {
  map <- check_map(map)
  if (missing(x) || !is.list(x) || length(x) == 0) {
    abort_argument("x", "a list of paths, a data frame of hops, or paths", x)
  }
  paths <- if (is_network(x)) {
    check_paths(x)
  } else {
    join_paths(list(if (is.data.frame(x)) gather_hops(x) else gather_vectors(x)), NULL)
  }
  if (!is.null(map)) {
    mapped <- map_names(all_names(paths), map)
    report_notes(mapped$note)
    paths <- relabel_paths(paths, mapped$names, paths$sources)
  }
  if (is.null(sources)) {
    return(paths)
  }
  sources <- as.character(check_node_names(sources, "sources"))
  if (!all(sources %in% paths$sources)) {
    abort_argument("sources", "among `x$sources`", setdiff(sources, paths$sources)[1])
  }
  keep_sources(paths, sources)
}

has_sources <- function(x) !is.null(x$columns$edges$seen_by)

check_paths <- function(x) {
  x <- check_network(x)
  if (!has_sources(x)) {
    abort("`x` must be paths, or a traceroute from 2 to 1,024 sources that is no step of a chain.")
  }
  x
}

check_map <- function(map) {
  if (is.null(map)) {
    return(NULL)
  }
  if (!is.data.frame(map) || length(map) < 2 || !all(vapply(map[1:2], is_name_vector, NA))) {
    abort_argument("map", "a data frame of addresses and their routers or ASes", map)
  }
  addresses <- cpp_spell_addresses(as_hops(map[[1]], "map"))
  map <- unique(data.frame(address = addresses, node = as_hops(map[[2]], "map")))
  if (anyDuplicated(map$address)) {
    twice <- map$address[anyDuplicated(map$address)]
    abort("`map` must give each address one node, but ", show_text(twice), " has several.")
  }
  map
}

as_hops <- function(ids, arg = "x") {
  text <- as.character(as_node_names(ids, arg))
  replace(text, is.na(text) | text == "", "*")
}

# The `names` after mapping, in which NA is a gap, and a `note` on those not in the map.
map_names <- function(names, map) {
  if (is.null(map)) {
    return(list(names = names))
  }
  # A private address may be listed with its source or without.
  at <- match(names, map$address)
  at[is.na(at)] <- match(sub("@.*", "", names[is.na(at)]), map$address)
  names[!is.na(at)] <- map$node[at[!is.na(at)]]
  list(
    names = replace(names, names == "*", NA),
    note = if (anyNA(at)) paste0("Addresses not in `map`: ", show_number(sum(is.na(at))), ".")
  )
}

gather_vectors <- function(x) {
  if (is.object(x) || is.pairlist(x) || !all(vapply(x, is_name_vector, NA))) {
    abort_argument("x", "a list of vectors of numbers or text", x)
  }
  x <- x[lengths(x) > 0]
  is_alike <- all(vapply(x, is.numeric, NA)) || all(vapply(x, is.character, NA))
  nodes <- as_hops(unlist(if (is_alike) x else lapply(x, as_hops), use.names = FALSE) %||% "*")
  sizes <- lengths(x, use.names = FALSE)
  sources <- nodes[cumsum(sizes) - sizes + 1]
  is_named <- !names(x) %in% c("", NA)
  sources[is_named] <- as_utf8(as.character(names(x)[is_named]))
  call_cpp(cpp_gather_paths(sources, sizes, nodes, sequence(sizes)))
}

gather_hops <- function(x) {
  columns <- c("source", "path", "hop", "node")
  at <- match(columns, tolower(names(x)))
  if (anyNA(at)) {
    lacking <- columns[is.na(at)][1]
    abort("`x` must have the columns ", toString(columns), ", but lacks ", lacking, ".")
  }
  x <- rlang::set_names(as.list(x)[at], columns)
  if (!all(vapply(x, is_name_vector, NA)) || anyNA(x[1:2], recursive = TRUE)) {
    abort("`x` must have numbers or text in its columns, and a source and a path in every row.")
  }
  hops <- check_whole_numbers(x$hop, "x$hop")
  check_whole(max(hops), "x$hop", 0, 1e9)
  sources <- as_hops(x$source)
  key <- paste(match(sources, sources), match(x$path, x$path))
  path <- match(key, unique(key))
  rows <- order(path, hops)
  call_cpp(cpp_gather_paths(
    sources[!duplicated(path)],
    tabulate(path),
    as_hops(x$node)[rows],
    as.integer(hops[rows])
  ))
}

# From what the core gathered, a part a file.
join_paths <- function(parts, map) {
  gather <- function(field) unlist(lapply(parts, `[[`, field))
  addresses <- unique(gather("names"))
  if (length(addresses) == 0) {
    abort("`x` has no path with a node.")
  }
  mapped <- map_names(addresses, map)
  names <- unique(mapped$names[!is.na(mapped$names)])
  sources <- unique(gather("sources"))
  # One match for all parts, since there may be thousands.
  by_part <- function(positions, field) {
    split(positions, rep(seq_along(parts), lengths(lapply(parts, `[[`, field))))
  }
  node <- match(mapped$names, names, 0L)[match(gather("names"), addresses)]
  source <- match(gather("sources"), sources)
  relabelled <- Map(
    function(part, nodes, sources) {
      part$edges$columns$sources <- part["sources"]
      list(paths = part$edges, nodes = nodes, sources = sources)
    },
    parts,
    by_part(node, "names"),
    by_part(source, "sources")
  )
  paths <- new_paths(
    relabelled,
    names,
    list(
      sources = sources,
      paths = as.vector(rowsum(as.double(gather("paths")), source)),
      # Each source may have aimed at any node where some path ends.
      targets = rep(length(setdiff(node[gather("is_end")], 0)), length(sources))
    )
  )
  report_paths(sum(gather("gaps")), sum(gather("skipped")), addresses, mapped$note)
  if (length(paths$from) == 0) {
    inform("There is no edge, since no path has two nodes in a row.")
  }
  paths
}

report_paths <- function(gaps, skipped, addresses, note) {
  left_out <- c(
    if (gaps > 0) paste("the edges across", show_count(gaps, "gap")),
    if (skipped > 0) paste(show_count(skipped, "record"), "with no path")
  )
  private <- sum(grepl("^[[:xdigit:].:]+(%\\w+)?@", addresses))
  report_notes(c(
    if (length(left_out) > 0) paste0("Left out ", paste(left_out, collapse = ", and "), "."),
    if (private > 0) paste0("Private addresses, kept apart by source: ", show_number(private), "."),
    note
  ))
}

# `parts` are as cpp_join_paths() takes them, and `sources` are the columns by source.
new_paths <- function(parts, names, sources, directed = FALSE, whole = NULL) {
  edges <- call_cpp(cpp_join_paths(parts, length(names), length(sources$sources), directed))
  if (edges$n == 0) {
    abort("No node is left: check `map` and `sources`.")
  }
  network <- new_network(edges, as_node_names(names[edges$kept], "x"))
  paths <- new_observation(network, NULL, whole, c(edges$columns, list(sources = sources)))
  new_observation(paths, probe_of_paths(paths), whole)
}

# With a new name, or NA, for each node, and only these sources.
relabel_paths <- function(x, names, sources) {
  distinct <- unique(names[!is.na(names)])
  part <- list(
    paths = x,
    nodes = match(names, distinct, 0L),
    sources = match(x$sources, sources, 0L)
  )
  columns <- x$columns$sources
  columns$targets <- columns$targets %||% rep(target_count(x$probe), length(x$sources))
  new_paths(
    list(part),
    distinct,
    lapply(columns, `[`, match(sources, x$sources)),
    is_directed(x),
    # Once nodes are merged, the size of the whole is no longer known.
    if (length(distinct) == length(names)) x$whole
  )
}

keep_sources <- function(x, sources) relabel_paths(x, all_names(x), sources)

# Partial BGP feeds show a sliver of what full ones do, and may outnumber them.
# So the typical size is the median weighted by size, and a full source has half of it.
is_full_source <- function(sizes) {
  sorted <- sort(sizes)
  sizes >= sorted[which(cumsum(sorted) >= sum(sorted) / 2)[1]] / 2
}
