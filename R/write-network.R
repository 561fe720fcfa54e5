#' @rdname read_network
#' @export
write_network <- function(x, path) {
  network <- as_network(x)
  path <- path.expand(check_string(path, "path"))
  if (dir.exists(path) || !dir.exists(dirname(path))) {
    abort_argument("path", "a file in a folder that exists", path)
  }
  if (grepl("[.](bz2|xz|zip|zst|xlsx?)$", path, ignore.case = TRUE)) {
    abort_argument("path", "a text file, plain or ending in .gz", path)
  }
  format <- writing_format(path)
  compress <- if (grepl("[.]gz$", path, ignore.case = TRUE)) "gzip" else "none"
  if (compress != "none" && !format %in% c("csv", "edges")) {
    abort_argument("path", "an edge list if it ends in .gz", path)
  }
  write_atomically(path, function(draft) {
    switch(
      format,
      csv = write_edge_list(network, draft, ",", compress),
      edges = write_edge_list(network, draft, "\t", compress),
      mtx = write_matrix_market(network, draft),
      write_with_igraph(network, draft, format)
    )
  })
  if (has_full_degrees(network) || has_sources(network)) {
    inform("Wrote only the edges. To keep the full degrees or the sources too, use saveRDS().")
  }
  invisible(x)
}

writing_format <- function(path) {
  formats <- c(graphml = "graphml", gml = "gml", net = "pajek", mtx = "mtx", csv = "csv")
  format <- formats[file_extension(path)]
  if (is.na(format) && length(format_by_extension(path)) > 0) {
    abort_argument("path", "a format that can be written: see ?write_network", path)
  }
  if (is.na(format)) "edges" else unname(format)
}

# A spreadsheet runs a cell that starts with one of these. A name that already
# looks guarded gets one more apostrophe, so that reading can take one off.
formula_start <- "'*\\s*[-=+@\t]"

guard_formulas <- function(names) {
  sub(paste0("^(?=", formula_start, ")"), "'", names, perl = TRUE)
}

# Only a file in which every such name is guarded can be ours.
unguard_formulas <- function(names) {
  if (any(grepl("^\\s*[-=+@\t]", names, perl = TRUE))) {
    return(names)
  }
  guarded <- startsWith(names, "'")
  names[guarded] <- sub(paste0("^'(?=", formula_start, ")"), "", names[guarded], perl = TRUE)
  names
}

# fwrite() can miss a short write, so the lines are counted afterwards.
write_rows <- function(columns, path, ..., lines_above = 1) {
  data.table::fwrite(columns, path, ..., showProgress = FALSE, nThread = 1)
  if (
    tryCatch(cpp_count_line_ends(path), error = function(e) -1) !=
      lines_above + length(columns[[1]])
  ) {
    stop(short_write)
  }
}

write_edge_list <- function(network, path, sep, compress) {
  ends <- call_cpp(cpp_ends(network))
  alone <- which(call_cpp(cpp_degrees(network)) == 0)
  if (is.character(network$names)) {
    if (any(grepl("[\n\r]", network$names))) {
      abort("`x` has a node name with a line break, which an edge list cannot hold. Use .graphml.")
    }
    network$names <- guard_formulas(network$names)
  }
  write_rows(
    lapply(ends, function(end) names_at(network, c(end, alone))),
    path,
    sep = sep,
    quote = is.character(network$names),
    compress = compress
  )
  if (length(alone) > 0) {
    inform(
      "Wrote ",
      show_count(length(alone), "node"),
      " with no edge as loops, which read_network() turns back into nodes."
    )
  }
}

refuse_names <- function(format) {
  abort("The ", format, " format cannot hold the node names of `x`. Use .csv or .graphml.")
}

write_matrix_market <- function(network, path) {
  if (!is.null(network$names)) {
    refuse_names("Matrix Market")
  }
  ends <- call_cpp(cpp_ends(network))
  kind <- if (is_directed(network)) "general" else "symmetric"
  size <- sprintf("%d %d %d", network$n, network$n, length(ends$from))
  writeLines(c(paste("%%MatrixMarket matrix coordinate pattern", kind), size), path)
  if (!is_directed(network)) {
    ends <- list(pmax(ends$from, ends$to), pmin(ends$from, ends$to))
  }
  write_rows(ends, path, append = TRUE, sep = " ", lines_above = 2)
}

write_with_igraph <- function(network, path, format) {
  require_package("igraph", "Writing GraphML, GML or Pajek")
  network$names <- as.character(names_at(network, seq_len(network$n)))
  graph <- as.igraph.tracebias_network(network)
  if (format == "pajek") {
    graph <- igraph::set_vertex_attr(graph, "id", value = network$names)
  }
  ids <- if (format == "gml") list(id = seq_len(network$n))
  do.call(igraph::write_graph, c(list(graph, path, format), ids))
  # How igraph escapes unusual names depends on the format and on its version.
  back <- tryCatch(
    suppressMessages(read_network(path, format = format, directed = is_directed(network))),
    tracebias_error = function(e) NULL
  )
  if (is.null(back) || n_edges(back) != n_edges(network)) {
    stop("it does not read back. Either the disk is full, or the format cannot hold these names.")
  }
  if (!identical(as.character(names_at(back, seq_len(back$n))), network$names)) {
    refuse_names(format)
  }
}
