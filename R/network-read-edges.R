read_edge_list <- function(whole_text, layout, path) {
  whole_text <- blank_top(whole_text, layout$skip)
  text <- blank_comments(whole_text, layout$comment %||% "#%")
  lines <- first_lines(text)
  sep <- layout$sep %||% guess_separator(lines)
  if (sep == " ") {
    text <- replace_all(text, "\t", " ")
  }
  text <- blank_empty_rows(text, sep)
  cells <- split_lines(first_lines(text), sep)
  if (nrow(cells) == 0) {
    abort_file(path, "it has no rows, other than comments.")
  }

  above <- as.numeric(layout$header %||% guess_rows_above(cells, text, sep))
  if (is.na(above)) {
    abort_row(
      text,
      1,
      path,
      "could be an edge, a header or a title. Set `header` to TRUE or FALSE, or `skip` it."
    )
  }
  body <- cells[seq_len(nrow(cells)) > above, , drop = FALSE]
  text <- blank_top(text, above, rows = TRUE)
  if (is.null(layout$columns)) {
    refuse_adjacency(body, show_text(path))
  }
  columns <- layout$columns %||% guess_columns(cells, above, starts_quoted(text))
  if (anyNA(columns)) {
    abort_row(text, 1, path, "has one field more than the header. Set `columns` to 1:2 or 2:3.")
  }
  ends <- read_ends(text, sep, columns, body, path)
  if (is.null(layout$comment) && is.character(ends[[1]])) {
    check_comments(whole_text, sep, path)
  }

  # KONECT numbers the two sides of a bipartite network separately.
  bipartite <- grepl("^% bip\\b", substr(whole_text, 1, 6))
  if (bipartite) {
    ends <- Map(paste0, c("L", "R"), ends)
  }
  network_from_ends(
    ends[[1]],
    ends[[2]],
    further_columns(sum(colSums(body != "") > 0)),
    c(
      if (is.null(layout$header)) describe_top(cells, above),
      if (bipartite) "The network is bipartite, so its ids got the prefixes L and R."
    )
  )
}

starts_quoted <- function(text) isTRUE(startsWith(first_lines(text)[1], "\""))

describe_top <- function(cells, above) {
  if (above > 1 || (above == 1 && !is_known_header(cells[1, ]))) {
    paste0("Took ", show_count(above, "row"), " as a title or header; see `header`.")
  }
}

read_ends <- function(text, sep, columns, body, path) {
  read <- function(type) read_rows(text, sep, columns, ncol(body), path, type)
  # Making R strings is most of the cost, and plain integers need none.
  if (max(columns) <= ncol(body) && all(grepl("^(0|[1-9][0-9]{0,8})$", body[, columns]))) {
    ends <- read("integer")
    if (all(vapply(ends, function(ids) identical(class(ids), "integer") && !anyNA(ids), NA))) {
      return(ends)
    }
  }
  ends <- lapply(read("character"), as.character)
  ids <- unique(c(ends[[1]], ends[[2]]))
  refuse <- function(wrong, ...) {
    if (any(wrong)) {
      row <- which(ends[[1]] %in% ids[wrong] | ends[[2]] %in% ids[wrong])[1]
      abort_row(text, row, path, ...)
    }
  }
  refuse(
    is.na(ids) | ids == "",
    "must have two ends. If it is a title, `skip` it; if it has two, set `sep`."
  )
  names <- unguard_formulas(gsub("\"\"", "\"", ids, fixed = TRUE))
  if (!starts_quoted(text)) {
    names <- tidy_numerals(names, refuse)
  }
  if (identical(names, ids)) ends else lapply(ends, function(end) names[match(end, ids)])
}

# For ids that are not quoted, and mostly numbers.
tidy_numerals <- function(ids, refuse) {
  if (length(ids) == 0 || mean(is_numeral(utils::head(ids, 1000))) < 0.5) {
    return(ids)
  }
  numeral <- is_numeral(ids)
  if (all(ids[!numeral] == "NA") || mean(numeral) > 0.99) {
    refuse(
      !numeral,
      "has an id that is not a number, unlike the other rows. Remove the row, or quote all ids."
    )
  }
  # R writes 100000 as 1e+05, and pandas as 100000.0.
  respelt <- numeral & grepl("[.]0$|e[+]0[0-9]$", ids)
  values <- as.numeric(ids[respelt])
  if (
    all(numeral) &&
      all(values == round(values) & abs(values) < 2^31) &&
      !any(grepl(".", ids[!respelt], fixed = TRUE))
  ) {
    ids[respelt] <- sprintf("%.0f", values)
  }
  ids
}

# Where names are text, "#rstats,#python" may well be an edge.
check_comments <- function(text, sep, path) {
  like_edge <- sprintf("%s[^\\s#%%].*[\t%s].*", comment_pattern("#%"), sep)
  found <- regexpr(like_edge, text, perl = TRUE)
  if (found > 0) {
    doubt <- " could be a comment or an edge. Set `comment` to \"#%\" or to \"\"."
    abort_file(path, show_text(regmatches(text, found)), doubt)
  }
}
