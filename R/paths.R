# Paths are a network with the fields `sources` and `sightings`. The latter is an
# integer matrix, described in src/bind_paths.cpp.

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
    report_notes(note_unmapped(all_names(paths), map))
    paths <- relabel_paths(paths, mapped_names(all_names(paths), map), paths$sources)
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

check_paths <- function(x) {
  x <- check_network(x)
  if (is.null(x[["sightings"]])) {
    abort("`x` must be paths, or what probe_traceroute() alone saw from 2 to 1,024 sources.")
  }
  if (!is.integer(x$sightings) || !is.character(x[["sources"]]) || length(x$sources) == 0) {
    abort_damaged("x")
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

all_names <- function(network) as.character(names_at(network, seq_len(network$n)))

# A private address may be listed with its source or without.
rows_in_map <- function(names, map) {
  at <- match(names, map$address)
  replace(at, is.na(at), match(sub("@.*", "", names[is.na(at)]), map$address))
}

# NA is a gap.
mapped_names <- function(names, map) {
  at <- rows_in_map(names, map)
  names[!is.na(at)] <- map$node[at[!is.na(at)]]
  replace(names, names == "*", NA)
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
  mapped <- if (is.null(map)) addresses else mapped_names(addresses, map)
  names <- unique(mapped[!is.na(mapped)])
  sources <- unique(gather("sources"))
  # One match for all parts, since there may be thousands.
  by_part <- function(positions, field) {
    split(positions, rep(seq_along(parts), lengths(lapply(parts, `[[`, field))))
  }
  node <- match(mapped, names, 0L)[match(gather("names"), addresses)]
  source <- match(gather("sources"), sources)
  relabelled <- Map(
    function(part, node, source) list(sightings = part$sightings, node = node, source = source),
    parts,
    by_part(node, "names"),
    by_part(source, "sources")
  )
  paths <- new_paths(call_cpp(cpp_join_sightings(relabelled, FALSE)), names, sources)
  paths$paths <- as.vector(rowsum(as.double(gather("paths")), source))
  paths$ends <- length(setdiff(node[gather("is_end")], 0))
  paths$probe <- probe_of_paths(paths)
  report_paths(sum(gather("gaps")), sum(gather("skipped")), addresses, map)
  if (length(paths$from) == 0) {
    inform("There is no edge, since no path has two nodes in a row.")
  }
  paths
}

report_paths <- function(gaps, skipped, addresses, map) {
  left_out <- c(
    if (gaps > 0) paste("the edges across", show_count(gaps, "gap")),
    if (skipped > 0) paste(show_count(skipped, "record"), "with no path")
  )
  private <- sum(grepl("^[[:xdigit:].:]+(%\\w+)?@", addresses))
  report_notes(c(
    if (length(left_out) > 0) paste0("Left out ", paste(left_out, collapse = ", and "), "."),
    if (private > 0) paste0("Private addresses, kept apart by source: ", show_number(private), "."),
    if (!is.null(map)) note_unmapped(addresses, map)
  ))
}

note_unmapped <- function(addresses, map) {
  unmapped <- sum(is.na(rows_in_map(addresses, map)))
  if (unmapped > 0) paste0("Addresses not in `map`: ", show_number(unmapped), ".")
}

# Leaves out the names that no sighting has.
new_paths <- function(sightings, names, sources, directed = FALSE) {
  if (ncol(sightings) == 0) {
    abort("No node is left: check `map` and `sources`.")
  }
  is_seen <- tabulate(sightings[1:2, ] + 1L, length(names)) > 0
  sightings[1:2, ] <- cumsum(is_seen)[sightings[1:2, ] + 1L] - 1L
  edges <- call_cpp(cpp_simple_edges(
    sightings[1, ] + 1L,
    sightings[2, ] + 1L,
    sum(is_seen),
    directed
  ))
  network <- new_network(edges, as_node_names(names[is_seen], "x"))
  with_extras(network, sources = sources, sightings = sightings)
}

# With a new name, or NA, for each node, and only these sources.
relabel_paths <- function(x, names, sources) {
  distinct <- unique(names[!is.na(names)])
  part <- list(
    sightings = x$sightings,
    node = match(names, distinct, 0L),
    source = match(x$sources, sources, 0L)
  )
  sightings <- call_cpp(cpp_join_sightings(list(part), is_directed(x)))
  kept <- new_paths(sightings, distinct, sources, is_directed(x))
  kept <- with_extras(
    kept,
    # Once nodes are merged, the size of the whole is no longer known.
    whole = if (length(distinct) == length(names)) x$whole,
    paths = x[["paths"]][match(sources, x$sources)],
    ends = x[["ends"]] %||% without_names(check_probe(x$probe, "x$probe"))$targets
  )
  with_extras(kept, probe = probe_of_paths(kept))
}

keep_sources <- function(x, sources) relabel_paths(x, all_names(x), sources)
