# What the first rows of an edge list say about its separator and header.

is_numeral <- function(ids) {
  grepl("^[-+]?([0-9]+|[0-9]*[.][0-9]+)([eE][-+]?[0-9]+)?$", ids, perl = TRUE)
}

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
  # A row with an empty end must not make spaces look better than tabs.
  whole <- !grepl("^\t|\t\t", lines)
  if (any(whole)) {
    lines <- lines[whole]
  }
  scores <- vapply(
    candidates[present],
    function(sep) {
      cells <- split_lines(lines, sep)
      paired <- nzchar(cells[, 2])
      named <- !is.na(first_known_header(cells))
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

first_known_header <- function(cells) {
  top <- utils::head(cells, 20)
  words <- matrix(header_words(top), nrow(top))
  suspects <- which(rowSums(matrix(words %in% unlist(end_names), nrow(top))) >= 2)
  c(Find(function(row) is_known_header(top[row, ]), suspects), NA)[[1]]
}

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
  known <- if (!numbered[1]) first_known_header(cells)
  if (identical(known, 1L) || has_unnamed_first_column(cells, numerals)) {
    1
  } else if (numbered[1] || nrow(cells) == 1) {
    0
  } else {
    weigh_first_row(cells, numerals, known, text, sep)
  }
}

# For a first row that is neither numbers nor a familiar header. `known` is the
# row of such a header further down, or NA.
weigh_first_row <- function(cells, numerals, known, text, sep) {
  numbered <- numerals[, 1] & numerals[, 2]
  names <- cells[1, 1:2][!numerals[1, 1:2]]
  is_edge <- all(nzchar(names)) && any(vapply(names, recurs, NA, text, sep))
  first_numbered <- match(TRUE, numbered)
  if (!is.na(known) && !isTRUE(first_numbered < known)) {
    if (is_edge) NA else known
  } else if (is_edge) {
    if (
      identical(
        guess_from_number_columns(cells[, -(1:2), drop = FALSE], numerals[, -(1:2), drop = FALSE]),
        1
      )
    ) {
      NA
    } else {
      0
    }
  } else if (isTRUE(first_numbered <= 20) && mean(numbered[first_numbered:nrow(cells)]) > 0.9) {
    if (any(numerals[first_numbered - 1, 1:2])) NA else first_numbered - 1
  } else if (all(nzchar(names))) {
    guess_from_number_columns(cells, numerals)
  } else {
    0 # to be refused as an edge with an end missing
  }
}

# R and pandas write row names under an empty heading.
has_unnamed_first_column <- function(cells, numerals) {
  ncol(cells) > 2 && cells[1, 1] == "" && all(nzchar(cells[1, 2:3]) & !numerals[1, 2:3])
}

# Above a column of numbers, a header has a word and an edge has a number.
guess_from_number_columns <- function(cells, numerals) {
  first <- cells[1, colMeans(numerals[-1, , drop = FALSE]) == 1]
  if (any(is_numeral(first))) {
    0
  } else if (
    any(grepl("[[:alpha:]]", first) & !tolower(first) %in% c("na", "nan", "inf", "null"))
  ) {
    1
  } else {
    NA
  }
}

# The two columns that hold the ends, or NA if that is in doubt.
guess_columns <- function(cells, rows_above, quoted) {
  if (rows_above == 0) {
    return(1:2)
  }
  header <- cells[rows_above, ]
  body <- cells[-seq_len(rows_above), , drop = FALSE]
  # One heading too few: either a last column has none, or write.table() has
  # put row names first.
  width <- sum(nzchar(header))
  is_short <- width >= 2 && ncol(cells) == width + 1 && nzchar(header[1])
  if (is_short && all(nzchar(body[, width + 1])) && !anyDuplicated(body[, 1])) {
    if (!quoted || !all(is_numeral(body[, 1]))) {
      return(NA_integer_)
    }
    header <- c("", header)
  }
  named_end_columns(header) %||% if (header[1] == "" && length(header) > 2) 2:3 else 1:2
}
