# What the first rows of an edge list say about its separator and header.

is_numeral <- function(ids) grepl("^-?[0-9]+([.][0-9]+)?([eE][+]?[0-9]+)?$", ids)

# A matrix of text, with a row a line and at least two columns.
split_lines <- function(lines, sep) {
  pattern <- if (sep == " ") "[ \t]+" else paste0(" *[", sep, "] *")
  outside_quotes <- paste0("\"[^\"]*\"(*SKIP)(*FAIL)|", pattern)
  marked <- gsub(
    outside_quotes,
    "\r",
    trimws(lines, whitespace = if (sep == " ") "[ \t]" else " "),
    perl = TRUE
  )
  fields <- strsplit(gsub("\"", "", marked, fixed = TRUE), "\r", fixed = TRUE)
  cells <- matrix("", length(lines), max(2, lengths(fields)))
  cells[cbind(
    rep(seq_along(fields), lengths(fields)),
    sequence(lengths(fields))
  )] <- as.character(unlist(fields))
  cells
}

# The right one gives rows two ends, which are numbers or meet other rows' ends.
guess_separator <- function(lines) {
  candidates <- c("\t", ";", "|", ",", " ")
  present <- vapply(candidates, function(sep) any(grepl(sep, lines, fixed = TRUE)), NA)
  if (sum(present) < 2) {
    return(c(candidates[present], " ")[[1]])
  }
  scores <- vapply(
    candidates[present],
    function(sep) {
      cells <- split_lines(lines, sep)
      paired <- nzchar(cells[, 2])
      named <- any(apply(utils::head(cells, 20), 1, is_known_header))
      2 *
        mean(paired) +
        mean(is_numeral(cells[, 1]) & is_numeral(cells[, 2])) +
        any(cells[paired, 1] %in% cells[paired, 2]) / 4 +
        named / 2
    },
    0
  )
  candidates[present][[which.max(scores)]]
}

is_known_header <- function(fields) !is.null(named_end_columns(fields))

# Whether a name stands as a whole field more than once in the text.
recurs <- function(name, text, sep) {
  edge <- paste0("[^\t\n \"", sep, "]")
  field <- paste0(
    "(?<!",
    edge,
    ")\\Q",
    gsub("\\E", "\\E\\\\E\\Q", name, fixed = TRUE),
    "\\E(?!",
    edge,
    ")"
  )
  nzchar(name) && length(gregexpr(field, text, perl = TRUE, useBytes = TRUE)[[1]]) > 1
}

# How many rows stand above the first edge, or NA if that is in doubt.
guess_rows_above <- function(cells, text, sep) {
  numerals <- matrix(is_numeral(cells), nrow(cells))
  numbered <- numerals[, 1] & numerals[, 2]
  known <- Position(function(row) is_known_header(cells[row, ]), seq_len(min(nrow(cells), 20)))
  first_numbered <- match(TRUE, numbered)
  if (identical(known, 1L) || has_unnamed_first_column(cells, numerals)) {
    1
  } else if (numbered[1] || nrow(cells) == 1) {
    0
  } else if (!is.na(known) && !isTRUE(first_numbered < known)) {
    known
  } else if (isTRUE(first_numbered <= 20) && mean(numbered[first_numbered:nrow(cells)]) > 0.9) {
    if (any(numerals[first_numbered - 1, 1:2])) NA else first_numbered - 1
  } else {
    guess_text_header(cells, numerals, text, sep)
  }
}

# R and pandas write row names under an empty heading.
has_unnamed_first_column <- function(cells, numerals) {
  ncol(cells) > 2 && cells[1, 1] == "" && all(nzchar(cells[1, 2:3]) & !numerals[1, 2:3])
}

guess_text_header <- function(cells, numerals, text, sep) {
  number_columns <- colMeans(numerals[-1, , drop = FALSE]) == 1
  if (!all(nzchar(cells[1, 1:2])) || any(numerals[1, number_columns])) {
    0
  } else if (any(number_columns & nzchar(cells[1, ]))) {
    1
  } else if (recurs(cells[1, 1], text, sep) || recurs(cells[1, 2], text, sep)) {
    0
  } else {
    NA
  }
}

guess_columns <- function(cells, rows_above) {
  if (rows_above == 0) {
    return(1:2)
  }
  header <- cells[rows_above, ]
  body <- cells[-seq_len(rows_above), , drop = FALSE]
  # write.table() gives the row names no heading at all.
  width <- sum(nzchar(header))
  if (
    width >= 2 &&
      ncol(cells) == width + 1 &&
      nrow(body) > 1 &&
      all(body[, 1] == seq_len(nrow(body)) & nzchar(body[, width + 1]))
  ) {
    header <- c("", header)
  }
  named_end_columns(header) %||% if (header[1] == "" && length(header) > 2) 2:3 else 1:2
}
