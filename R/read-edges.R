# Edge lists, by the rules on the help page of read_network().

read_edge_list <- function(file, options, dialect = given_dialect(file, options)) {
  cells <- first_cells(file, dialect)
  if (nrow(cells) == 0) {
    abort_file(file, "it has no rows, other than comments.")
  }
  is_free <- is.null(options$columns) && is.null(options$format)
  if (is_free && is_adjacency(cells)) {
    return(read_matrix(file, options, dialect))
  }
  refuse_broken_matrix(file, cells, is_free)
  ask_header <- function() {
    doubt <- "could be an edge, a header or a title. Set `header` to TRUE or FALSE, or `skip` it."
    abort_row(file, replace(dialect, "above", 0), 1, doubt)
  }
  top <- given_top(cells, options) %||% find_top(cells) %||% ask_header()
  dialect$above <- top$above
  header <- if (top$above > 0 && top$above <= nrow(cells)) cells[top$above, ]
  body <- cells[seq_len(nrow(cells)) > top$above, , drop = FALSE]
  columns <- choose_columns(file, dialect, options$columns, cells, header)
  is_guessed <- is_free && is.null(named_end_columns(header))
  if (is_guessed) {
    refuse_histogram(file, header, body)
  }

  ends <- read_ends(file, dialect, columns, is_free && is.null(header), options)
  if (!bears_out(top$check, cells[1, columns], ends)) {
    ask_header()
  }
  if (is_guessed) {
    check_other_columns(file, ends, body, columns)
  }
  ends <- tidy_ids(
    file,
    dialect,
    ends,
    is_free,
    any(utils::head(attr(cells, "quoted"), top$above + 1))
  )
  above <- top$above + ends$size_lines
  further <- further_columns(sum(colSums(body != "") > 0))
  # KONECT numbers the two sides of a bipartite network separately.
  if (grepl("^% bip(\\s|$)", file$top)) {
    ends <- index_ends(paste0("L", names_at(ends, ends$from)), paste0("R", names_at(ends, ends$to)))
    ends$note <- "The network is bipartite, so its ids got the prefixes L and R."
  }
  notes <- c(
    if (is.null(options$header)) describe_top(above, header),
    if (!is.null(further) && is.null(options$columns)) describe_columns(columns, header),
    ends$note
  )
  network_from_index(ends, options$directed, further, notes)
}

given_top <- function(cells, options) {
  if (is.character(options$columns) && is.null(options$header)) {
    named <- apply(utils::head(cells, 20), 1, function(row) all(options$columns %in% row))
    list(above = match(TRUE, named, 1))
  } else if (!is.null(options$header)) {
    list(above = as.numeric(options$header))
  }
}

choose_columns <- function(file, dialect, given, cells, header) {
  if (is.character(given) && !all(given %in% header)) {
    lacking <- show_text(setdiff(given, header)[1])
    abort_file(file, "its header has no column ", lacking, ". Check `columns`.")
  }
  columns <- if (is.character(given)) match(given, header) else given
  columns %||%
    find_end_columns(cells, dialect$above) %||%
    abort_row(file, dialect, 1, "has one field more than the header. Set `columns` to 1:2 or 2:3.")
}

describe_top <- function(above, header) {
  if (above > 1 || (above == 1 && is.null(named_end_columns(header)))) {
    paste0("Took ", show_count(above, "row"), " as a title, header or count; see `header`.")
  }
}

describe_columns <- function(columns, header) {
  shown <- if (is.null(header) || anyNA(header[columns])) columns else show_text(header[columns])
  paste0("The ends are the columns ", shown[1], " and ", shown[2], "; see `columns`.")
}

# As index_ends() gives them.
read_ends <- function(file, dialect, columns, must_be_even, options) {
  may_count <- is.null(options$header) && dialect$above == 0
  first <- first_cells(file, dialect, 2)
  # A count of nodes and rows may stand above rows that are wider.
  is_narrow <- may_count && nrow(first) == 2 && ncol(first) > 2 && all(first[1, -(1:2)] == "")
  read <- function(ragged) {
    lacking <- paste(
      "must have two ends. If it is a title, `skip` it; if it has two, set `sep`;",
      "if the file holds degrees, use read_degrees()."
    )
    found <- read_columns(file, dialect, columns, 2, lacking, if (ragged) ragged_rows else "")
    check_comments(file, found, options)
    list(names = found$names, from = found$columns[[1]], to = found$columns[[2]], size_lines = 0)
  }
  ends <- read(must_be_even && !is_narrow)
  if (may_count && starts_with_size(ends)) {
    if (length(ends$from) <= 20) {
      abort_row(file, dialect, 1, "could be an edge, or count the nodes and rows. Set `header`.")
    }
    return(list(from = ends$from[-1], to = ends$to[-1], size_lines = 1))
  }
  if (must_be_even && is_narrow) read(TRUE) else ends
}

ragged_rows <- paste(
  "is not as wide as the rows above it, so this may be no edge list. Set `format` to",
  "\"adjlist\" or \"edges\", or use read_paths() if each row is a path."
)

starts_with_size <- function(ends) {
  if (!is.null(ends$names) || length(ends$to) < 3 || ends$to[1] != length(ends$to) - 1) {
    return(FALSE)
  }
  ids <- c(ends$from[-1], ends$to[-1])
  ends$from[1] %in% c(length(unique(ids)), max(ids) + 0:1)
}

bears_out <- function(check, first, ends) {
  if (is.null(check)) {
    return(TRUE)
  }
  at <- match(first, ends$names, 0)
  uses <- function(id) sum(ends$from == id, ends$to == id)
  if (check == "header") all(at == 0) else sum(vapply(setdiff(at, 0), uses, 0)) > 2
}

spreadsheet_error <- "^#(N/A|[A-Z/0]+[!?])"

# Where names are text, "#rstats,#python" may well be an edge. Among numbers,
# so may a spreadsheet's "#REF!".
check_comments <- function(file, read, options) {
  pattern <- if (is.null(read$names)) spreadsheet_error else "^.[^#%]"
  like_edges <- grep(pattern, read$comments, value = TRUE, useBytes = TRUE)
  if (is.null(options$comment) && length(like_edges) > 0) {
    doubt <- " could be a comment or an edge. Set `comment` to \"#%\" or to \"\"."
    abort_file(file, show_text(like_edges[1]), doubt)
  }
}

check_other_columns <- function(file, ends, body, columns) {
  varied <- Filter(
    function(column) any(body[, column] != body[1, column]),
    seq_len(min(ncol(body), 10))
  )
  pairs <- if (length(varied) >= 2 && nrow(body) > 0) utils::combn(varied, 2, simplify = FALSE)
  meet <- function(pair) length(setdiff(intersect(body[, pair[1]], body[, pair[2]]), "")) > 0
  other <- Find(meet, pairs)
  if (!is.null(other) && !meet(columns) && !any(ends$from %in% ends$to)) {
    shown <- vapply(list(columns, other), paste, "", collapse = " and ")
    fault <- sprintf("the columns %s share no id, but %s do.", shown[1], shown[2])
    abort_file(file, fault, " Set `columns` to the two that hold the ends.")
  }
}

refuse_histogram <- function(file, header, body) {
  is_headed <- "degree" %in% header_words(header)
  if (is_headed || (sum(colSums(body != "") > 0) == 2 && is_histogram(body[, 1], body[, 2]))) {
    abort_file(
      file,
      "it seems to hold degrees. Use read_degrees(), or set `columns` if it is edges."
    )
  }
}
