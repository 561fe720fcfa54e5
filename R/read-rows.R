# Rows and fields of a text file. A dialect says how to split it, as in
# src/io/rows.h. Its `above` counts the rows that come before the data.

new_dialect <- function(comment, skip = 0) {
  list(sep = " ", comment = comment, skip = skip, above = 0, quotes = TRUE, blanks = FALSE)
}

# With the separator that the user gave, or else the likeliest.
given_dialect <- function(file, options) {
  dialect <- new_dialect(options$comment %||% "#%", options$skip)
  dialect$sep <- options$sep %||% guess_separator(file, dialect)
  dialect
}

# Guesses go by so many rows.
rows_to_guess_by <- 200

# The first rows as a matrix of text, at least two columns wide.
first_cells <- function(file, dialect, most = rows_to_guess_by) {
  rows <- reading(file, cpp_first_rows(file$path, dialect, most))
  cells <- matrix("", length(rows$widths), max(2, rows$widths))
  fields <- replace(rows$fields, !validUTF8(rows$fields), "?")
  cells[cbind(rep(seq_along(rows$widths), rows$widths), sequence(rows$widths))] <- fields
  structure(cells, quoted = rows$quoted)
}

is_numeral <- function(ids) {
  grepl("^[-+]?([0-9]+[.]?|[0-9]*[.][0-9]+)([eE][-+]?[0-9]+)?$", ids, perl = TRUE)
}

# The right one gives rows two ends, which are numbers or meet other rows' ends.
guess_separator <- function(file, dialect) {
  lines <- first_cells(file, utils::modifyList(dialect, list(sep = "\n", quotes = FALSE)))[, 1]
  present <- Filter(function(sep) any(grepl(sep, lines, fixed = TRUE)), c("\t", ";", "|", ",", " "))
  if (length(present) < 2) {
    return(c(present, " ")[[1]])
  }
  score <- function(sep) {
    dialect$sep <- sep
    cells <- first_cells(file, dialect)
    # Tabs are seldom there by chance, even in a row with an end missing.
    paired <- if (sep == "\t") rowSums(cells[, -1, drop = FALSE] != "") > 0 else nzchar(cells[, 2])
    numbers <- is_numeral(cells[, 1]) & (is_numeral(cells[, 2]) | (paired & cells[, 2] == ""))
    meet <- any(cells[paired, 1] %in% cells[paired, -1])
    2 * mean(paired) + mean(numbers) + meet / 4 + (!is.na(first_known_header(cells))) / 2
  }
  scores <- vapply(present, function(sep) tryCatch(score(sep), tracebias_error = function(e) NA), 0)
  # A quote that is open under every separator is reported under the first.
  c(present[which.max(scores)], present)[[1]]
}

abort_row <- function(file, dialect, row, ...) {
  reading(file, cpp_refuse_row(file$path, dialect, row, paste0(...)))
}

checked_text <- function(read, file) {
  if (!all(validUTF8(read$names %||% ""))) abort_encoding(file) else read
}

# Both give `columns` of plain numbers, or of positions among `names`.
read_columns <- function(file, dialect, columns, required, lacking, ragged = "") {
  read <- reading(file, cpp_read_columns(file$path, dialect, columns, required, lacking, ragged))
  checked_text(read, file)
}

read_fields <- function(file, dialect) {
  read <- checked_text(reading(file, cpp_read_fields(file$path, dialect)), file)
  if (length(read$widths) == 0) {
    abort_file(file, "it has no rows, other than comments.")
  }
  c(read, list(row = rep(seq_along(read$widths), read$widths), place = sequence(read$widths)))
}

# A column of what those gave, as numbers or NA.
column_numbers <- function(read, column = 1) {
  values <- read$columns[[column]]
  if (is.null(read$names)) values else suppressWarnings(as.numeric(read$names))[values]
}
