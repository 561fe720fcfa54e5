#' Read and write networks
#'
#' `read_network()` simplifies the network as [as_network()] does. One message
#' says what it dropped or assumed. Where a file could mean two networks, the
#' error names the argument that settles it, and any malformed row comes with its
#' line. A file may be compressed, as `.gz`, `.bz2` or `.xz`.
#'
#' @section Formats:
#' The format is `format`, or else that of an unmistakable start, or else that of
#' the extension, or else `"edges"`.
#'
#' | `format` | Extension | Holds |
#' |---|---|---|
#' | `"edges"` | | two ends a row, and perhaps more columns |
#' | `"adjlist"` | `.adjlist` | a node and its neighbours a row |
#' | `"sif"` | `.sif` | Cytoscape's: a node, a relation and its targets |
#' | `"metis"` | `.graph`, `.metis` | sizes, then the neighbours of each node |
#' | `"matrix"` | | a square adjacency matrix, with or without labels |
#' | `"mtx"` | `.mtx` | Matrix Market coordinates |
#' | `"biogrid"`, `"mitab"`, `"string"` | `.mitab` | those databases' tables, by their own ids |
#' | `"graphml"`, `"gml"`, `"pajek"` | `.graphml`, `.gml`, `.net` | one flat graph; needs igraph |
#' | `"gexf"` | `.gexf` | one graph; needs xml2 |
#'
#' `header`, `sep`, `columns`, `skip` and `comment` describe an edge list. Adjacency lists,
#' SIF and matrices take all but `columns`; the databases' tables take all but `header`;
#' and METIS takes only `skip`. To give one to any other format is an error.
#'
#' @section Edge lists:
#' 1. Fields are split at tabs, semicolons, bars, commas or spaces, whichever gives
#'    rows two ends, and may be quoted. Empty rows and comments are skipped.
#' 2. A row is a header if it has familiar headings such as `from` and `to` or
#'    `gene_a` and `gene_b`, or words above numbers. Rows above it are titles. A
#'    first row that counts the nodes and the other rows is left out. Any other
#'    first row of text is an edge if one of its ids recurs.
#' 3. The ends are the columns with such headings, or else the first two. That is
#'    in doubt if they share no id while two other columns do.
#' 4. With no header, rows of unequal width are no edge list. Nor is a histogram.
#'    A square matrix is read as one.
#' 5. Ids are text, so `NA` is a name and `007` is not `7`. Among unquoted whole
#'    numbers, `1e+05` and `100000.0` are `100000`; a rare word, a `*`, or an id
#'    that a spreadsheet has rounded is in doubt.
#' 6. In KONECT's bipartite files, ids get the prefixes `L` and `R`.
#'
#' `sep`, `header` and `comment` turn their guesses off, and `columns` or `format`
#' the doubts of rules 3 to 5.
#'
#' @section Writing:
#' The extension chooses the format: `.graphml`, `.gml`, `.net` (Pajek), `.mtx`,
#' `.csv`, or else an edge list with tabs. Add `.gz` to compress an edge list. A
#' file is replaced only once its successor is complete, and a format that would
#' lose the node names is refused. Directions are kept: read them back with
#' `directed = TRUE`.
#'
#' In an edge list, a node with no edge is written as a loop, and a name that a
#' spreadsheet would run as a formula gets a leading apostrophe. Reading undoes
#' both.
#'
#' @param path The file.
#' @param header Whether the first row names the columns.
#' @param sep The separator; `" "` is any run of spaces and tabs.
#' @param columns The numbers or names of the two columns that hold the ends.
#' @param skip How many lines to ignore at the top.
#' @param comment The characters that start a comment line, or `""` for none.
#'   By default `#` and `%`.
#' @param encoding The file's encoding, such as `"latin1"` or `"UTF-16"`.
#' @param format One of the formats below.
#' @param directed Whether to keep directions, from the first end to the second.
#'   An edge that the format says has none then leads both ways.
#' @inheritParams explore
#' @return `read_network()` returns a network. `write_network()` returns `x`,
#'   invisibly.
#' @seealso [read_degrees()], and [tracebias_limits] for the largest file.
#' @examples
#' path <- tempfile(fileext = ".csv")
#' writeLines(c("from,to", "ZA,NA", "NA,BW", "BW,ZA"), path)
#' network <- read_network(path)
#' degrees(network)
#' write_network(network, path)
#' unlink(path)
#' @export
read_network <- function(
  path,
  header = NULL,
  sep = NULL,
  columns = NULL,
  skip = 0,
  comment = NULL,
  encoding = "UTF-8",
  format = NULL,
  directed = FALSE
) {
  if (!is.null(sep) && !(rlang::is_string(sep) && grepl("^[ \t,;|:/~=&+]$", sep))) {
    abort_argument("sep", "a space, a tab or one of , ; | : / ~ = & +", sep)
  }
  if (!is.null(comment) && !(rlang::is_string(comment) && grepl("^[[:punct:]]*$", comment))) {
    abort_argument("comment", "a string of punctuation marks", comment)
  }
  formats <- network_formats()
  options <- list(
    header = if (!is.null(header)) check_flag(header, "header"),
    sep = sep,
    columns = check_columns(columns, 2),
    skip = check_whole(skip, "skip", 0, 1e9),
    comment = comment,
    format = if (!is.null(format)) check_choice(format, "format", names(formats)),
    directed = check_flag(directed, "directed")
  )
  with_file(path, encoding, function(file) {
    refuse_foreign(file)
    # Edges take up to four times the room of their text.
    call_cpp(cpp_require_memory(4 * file.size(file$path), "Reading this file"))
    format <- options$format %||% find_format(file, options)
    check_format_options(format, options)
    formats[[format]]$read(file, options)
  })
}

# A format has a reader and the options that it `takes`, and perhaps extensions and a
# pattern for its start.
network_formats <- function() {
  known <- function(read, takes, extensions = NULL, start = NULL) {
    list(read = read, takes = takes, extensions = extensions, start = start)
  }
  of_rows <- setdiff(layout_options, "columns")
  of_database <- setdiff(layout_options, "header")
  list(
    edges = known(read_edge_list, layout_options),
    adjlist = known(read_adjacency_list, of_rows, "adjlist"),
    sif = known(read_sif, of_rows, "sif"),
    metis = known(read_metis, "skip", c("graph", "metis")),
    matrix = known(read_matrix, of_rows),
    mtx = known(read_matrix_market, NULL, "mtx", "^\\s*%+MatrixMarket"),
    biogrid = known(
      table_reader(paste("^BioGRID ID Interactor", c("A", "B"))),
      of_database,
      NULL,
      "#BioGRID Interaction ID|BioGRID ID Interactor A"
    ),
    mitab = known(
      table_reader(paste("^#?IDs?\\W*s?\\W*interactor", c("A", "B"))),
      of_database,
      "mitab",
      "(?m)^\"?#?ID(\\(s\\))? interactor A"
    ),
    string = known(
      table_reader(c("^#?node1$", "^node2$")),
      of_database,
      NULL,
      "(?m)^\"?#node1\\W+node2"
    ),
    gexf = known(read_gexf, NULL, "gexf", "(?s)^\\s*(<[?!].*)?<gexf"),
    graphml = known(igraph_reader("graphml"), NULL, "graphml", "(?s)^\\s*(<[?!].*)?<graphml"),
    # A GML id is only a number, so a label names the node better.
    gml = known(
      igraph_reader("gml", c("name", "label", "id")),
      NULL,
      "gml",
      "(?m)^(Creator.*)?\\s*graph\\s*\\["
    ),
    pajek = known(igraph_reader("pajek"), NULL, "net", "(?m)^\\s*\\*vertices\\s+\\d")
  )
}

layout_options <- c("header", "sep", "columns", "skip", "comment")

check_format_options <- function(format, options) {
  is_given <- function(name) !is.null(options[[name]]) && !(name == "skip" && options$skip == 0)
  for (name in Filter(is_given, setdiff(layout_options, network_formats()[[format]]$takes))) {
    abort(
      "`",
      name,
      "` has no meaning for the format ",
      show_text(format),
      ". Leave it out, or set `format`."
    )
  }
}

format_by_extension <- function(path) {
  extension <- file_extension(path)
  names(Filter(function(format) extension %in% format$extensions, network_formats()))
}

# Text that is no network, by its start.
other_texts <- list(
  c(
    "^\\s*(\\[\\s*)?[{]\\s*\"|^\\s*\\[\\s*\\[",
    "JSON. For Atlas or scamper results use read_paths(); else pass its edges to as_network()"
  ),
  c("^\\s*<[?!a-z]", "XML or HTML, but neither GraphML nor GEXF"),
  c(
    "^(TABLE_DUMP|BGP4MP|[RU][|][RAB][|]\\d)|(?m)^\\s*(traceroute6? to|Tracing route to) ",
    "a list of routes. Use read_paths()"
  ),
  c(
    "^\\s*(strict\\s+)?(di)?graph\\b[^\n]*[{]",
    "in Graphviz's DOT format. Export it as GraphML or an edge list"
  )
)

find_format <- function(file, options) {
  starts <- function(pattern) {
    !is.null(pattern) && grepl(pattern, file$top, perl = TRUE, ignore.case = TRUE)
  }
  formats <- network_formats()
  by_start <- Find(function(name) starts(formats[[name]]$start), names(formats))
  other <- Find(function(text) starts(text[1]), other_texts)
  if (is.null(by_start) && !is.null(other) && is.null(options$columns)) {
    abort_file(file, "it is ", other[2], ".")
  }
  # These formats always have their start, so without it the name misleads.
  by_name <- setdiff(format_by_extension(file$name), c("pajek", "gml"))
  c(by_start, if (is.null(options$columns)) by_name, "edges")[[1]]
}

check_columns <- function(columns, sizes) {
  is_valid <- is.null(columns) ||
    (is_name_vector(columns) &&
      all(!is.object(columns), length(columns) %in% sizes, !is.na(columns), !duplicated(columns)) &&
      (is.character(columns) || all(is_position(columns, 1e6))))
  if (!is_valid) {
    wanted <- paste("the numbers or names of", paste(sizes, collapse = " or "), "different columns")
    abort_argument("columns", wanted, columns)
  }
  as.vector(columns)
}
