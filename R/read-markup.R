# Formats that igraph or xml2 parse.

igraph_reader <- function(format, naming = c("name", "id", "label")) {
  function(file, options) {
    require_package("igraph", "Reading GraphML, GML or Pajek")
    bytes <- whole_bytes(file)
    if (format == "graphml") {
      refuse_nested(file, bytes)
    }
    copy <- tempfile()
    on.exit(unlink(copy))
    # igraph takes a line that starts with "Creator" for a comment, and stops at a
    # byte order mark or a bare carriage return.
    text <- tryCatch(rawToChar(bytes), error = function(e) abort_encoding(file))
    if (format != "graphml") {
      text <- gsub(
        "^\\xef\\xbb\\xbf|(?m)^Creator\\s+\"[^\"]*\"",
        "",
        text,
        perl = TRUE,
        useBytes = TRUE
      )
      text <- gsub("\r\n?", "\n", text, perl = TRUE, useBytes = TRUE)
    } else if (file$is_converted) {
      text <- without_declaration(text)
    }
    # igraph's warnings are about attributes, which we drop anyway.
    graph <- with_file_errors("read", file$name, {
      writeLines(text, copy, useBytes = TRUE)
      suppressWarnings(igraph::read_graph(copy, format))
    })
    for (name in intersect(naming, igraph::vertex_attr_names(graph))) {
      labels <- igraph::vertex_attr(graph, name)
      if (is.character(labels)) {
        Encoding(labels) <- "UTF-8"
        checked_text(list(names = labels), file)
        graph <- igraph::set_vertex_attr(graph, name, value = labels)
      }
    }
    network_from_igraph(graph, options$directed, naming)
  }
}

# It would name the encoding that the text no longer has.
without_declaration <- function(text) sub("<[?]xml[^>]*>", "", text, useBytes = TRUE)

# igraph would drop these without a word.
refuse_nested <- function(file, bytes) {
  count <- function(tag) length(grepRaw(paste0("<(\\w+:)?", tag, "[ \t\r\n>/]"), bytes, all = TRUE))
  if (count("graph") > 1 || count("hyperedge") > 0) {
    abort_file(file, "it has nested graphs, several graphs or hyperedges. Export one flat graph.")
  }
}

read_gexf <- function(file, options) {
  require_package("xml2", "Reading GEXF")
  bytes <- whole_bytes(file)
  if (file$is_converted) {
    bytes <- charToRaw(without_declaration(rawToChar(bytes)))
  }
  document <- with_file_errors(
    "read",
    file$name,
    suppressWarnings(xml2::read_xml(bytes, options = "NONET"))
  )
  find <- function(tag) xml2::xml_find_all(document, paste0("//*[local-name() = '", tag, "']"))
  nodes <- find("node")
  edges <- find("edge")
  ids <- xml2::xml_attr(nodes, "id")
  ends <- lapply(c(from = "source", to = "target"), function(end) {
    match(xml2::xml_attr(edges, end), ids)
  })
  if (length(find("graph")) != 1 || !are_usable_names(ids) || anyNA(ends, recursive = TRUE)) {
    abort_file(file, "it must hold one graph, whose edges join nodes that each have their own id.")
  }
  default <- xml2::xml_attr(find("graph"), "defaultedgetype", default = "undirected")
  one_way <- xml2::xml_attr(edges, "type", default = default) == "directed"
  if (any(one_way) && options$directed) {
    ends <- both_ways(ends, !one_way)
  }
  network_from_positions(
    ends,
    length(ids),
    Find(are_usable_names, list(xml2::xml_attr(nodes, "label"), ids)),
    any(one_way),
    options$directed,
    if (any(xml2::xml_has_attr(edges, "weight"))) "weights"
  )
}
