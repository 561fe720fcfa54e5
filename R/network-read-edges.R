read_edge_list <- function(whole_text, layout, path) {
  whole_text <- blank_top(whole_text, layout$skip)
  text <- blank_comments(whole_text, layout$comment %||% "#%")
  sep <- layout$sep %||% guess_separator(first_lines(text))
  if (sep == " ") {
    text <- replace_all(text, "\t", " ")
  }
  text <- blank_empty_rows(text, sep)
  cells <- split_lines(first_lines(text), sep)
  if (nrow(cells) == 0) {
    abort_file(path, "it has no rows, other than comments.")
  }
  width <- ncol(cells)
  filled <- which(colSums(cells != "") > 0)
  if (length(filled) < 2) {
    filled <- 1:2
  }
  cells <- cells[, filled, drop = FALSE]

  above <- as.numeric(layout$header %||% guess_rows_above(cells, text, sep))
  if (is.na(above)) {
    advice <- "Set `header` to TRUE or FALSE, or `skip` it."
    abort_row(text, 1, path, "could be an edge, a header or a title. ", advice)
  }
  body <- cells[seq_len(nrow(cells)) > above, , drop = FALSE]
  text <- blank_top(text, above, rows = TRUE)
  if (is.null(layout$columns)) {
    refuse_adjacency(body, show_text(path))
  }
  columns <- layout$columns %||% filled[guess_columns(cells, above, starts_quoted(text))]
  if (anyNA(columns)) {
    abort_row(text, 1, path, "has one field more than the header. Set `columns` to 1:2 or 2:3.")
  }
  ends <- read_ends(text, sep, columns, width, body[, match(columns, filled)], path)
  if (is.null(layout$comment)) {
    check_comments(whole_text, sep, is.character(ends$names), path)
  }

  # KONECT numbers the two sides of a bipartite network separately.
  bipartite <- startsWith(whole_text, "% bip")
  if (bipartite) {
    ends <- index_ends(paste0("L", names_at(ends, ends$from)), paste0("R", names_at(ends, ends$to)))
  }
  notes <- c(
    if (is.null(layout$header)) describe_top(cells, above),
    ends$note,
    if (bipartite) "The network is bipartite, so its ids got the prefixes L and R."
  )
  network_from_index(ends, further_columns(sum(colSums(body != "") > 0)), notes)
}

starts_quoted <- function(text) isTRUE(startsWith(first_lines(text)[1], "\""))

describe_top <- function(cells, above) {
  if (above > 1 || (above == 1 && !is_known_header(cells[1, ]))) {
    paste0("Took ", show_count(above, "row"), " as a title or header; see `header`.")
  }
}

# As index_ends() gives them. `first_ids` are those of the first rows.
read_ends <- function(text, sep, columns, width, first_ids, path) {
  read <- function(type) read_rows(text, sep, columns, width, path, type)
  # Making R strings is most of the cost, and plain integers need none.
  if (all(grepl("^(0|[1-9][0-9]{0,8})$", first_ids, perl = TRUE))) {
    ids <- read("integer")
    if (all(vapply(ids, function(end) identical(class(end), "integer") && !anyNA(end), NA))) {
      return(index_ends(ids[[1]], ids[[2]]))
    }
  }
  ends <- do.call(index_ends, lapply(read("character"), as.character))
  refuse <- function(wrong, ...) {
    if (any(wrong)) abort_row(text, which(wrong[ends$from] | wrong[ends$to])[1], path, ...)
  }
  names <- ends$names
  refuse(
    is.na(names) | !nzchar(names),
    "must have two ends. If it is a title, `skip` it; if it has two, set `sep`."
  )
  if (grepl("[\"']", text, perl = TRUE, useBytes = TRUE)) {
    names <- unguard_formulas(gsub("\"\"", "\"", names, fixed = TRUE))
  }
  note <- NULL
  if (isTRUE(mean(is_numeral(utils::head(names, 1000))) >= 0.5) && !starts_quoted(text)) {
    note <- check_numerals(names, refuse)
    names <- respell_numerals(names)
  }
  if (!identical(names, ends$names)) {
    ends <- index_ends(names[ends$from], names[ends$to])
  }
  c(ends, note = note)
}

# Among ids that are mostly numbers, another is likely a mistake. Refuses the
# plain cases, and returns a note for the rest.
check_numerals <- function(ids, refuse) {
  odd <- !is_numeral(ids)
  is_gap <- grepl("^(n/?a|nan|-?inf|null|none|#.*[!?A])$", ids, ignore.case = TRUE)
  refuse(
    odd & (is_gap | mean(odd) < 0.01),
    "has an id that is not a number, unlike the other rows. Remove it, or quote all ids."
  )
  if (any(odd)) paste0("Most ids are numbers, but ", show_text(ids[odd][1]), " is not.")
}

# R writes 100000 as 1e+05, a spreadsheet as 1.00E+05, and pandas as 100000.0.
respell_numerals <- function(ids) {
  respelt <- grepl("[.]0$|[eE][+]0[0-9]$", ids)
  values <- suppressWarnings(as.numeric(ids[respelt]))
  if (all(grepl("^-?[0-9]+$", ids[!respelt])) && isTRUE(all(values == round(values)))) {
    ids[respelt] <- sprintf("%.0f", values)
  }
  ids
}

# Where names are text, "#rstats,#python" may well be an edge. Among numbers,
# so may a spreadsheet's "#REF!".
check_comments <- function(text, sep, named, path) {
  start <- if (named) "[^\\s#%].*" else "(?:N/A|[A-Z/0]+[!?])"
  like_edge <- paste0(comment_pattern("#%"), start, "[\t", sep, "].*")
  if (grepl(like_edge, text, perl = TRUE, useBytes = TRUE)) {
    line <- regmatches(text, regexpr(like_edge, text, perl = TRUE))
    doubt <- " could be a comment or an edge. Set `comment` to \"#%\" or to \"\"."
    abort_file(path, show_text(line), doubt)
  }
}
