# Splitting text into rows. Lines that are not rows are blanked, not removed,
# so that an error can give a row's line.

replace_all <- function(text, pattern, replacement) {
  if (!grepl(pattern, text, perl = TRUE, useBytes = TRUE)) {
    return(text)
  }
  text <- gsub(pattern, replacement, text, perl = TRUE, useBytes = TRUE)
  Encoding(text) <- "UTF-8"
  text
}

# Up to 200 whole lines, from the first that is not blank.
first_lines <- function(text) {
  first <- max(1, regexpr("[^ \t\n]", text, perl = TRUE, useBytes = TRUE))
  start <- substr(text, first, first + 2^15)
  lines <- strsplit(start, "\n", fixed = TRUE)[[1]]
  if (nchar(start) > 2^15 && length(lines) > 1) {
    lines <- lines[-length(lines)]
  }
  utils::head(lines[grepl("[^ \t]", lines)], 200)
}

comment_pattern <- function(characters) paste0("(?m)^[ \t]*[\\Q", characters, "\\E]")

blank_comments <- function(text, characters) {
  comments <- if (nzchar(characters)) paste0(comment_pattern(characters), ".*|")
  replace_all(text, paste0(comments, "(?m)^[ \t]+$"), "")
}

# As spreadsheets save them: nothing but separators and empty quotes.
blank_empty_rows <- function(text, sep) {
  replace_all(text, sprintf("(?m)^(?=[ \t\"%1$s])(?: *+(?:\"\")?+ *+(?:[\t%1$s]|$))++$", sep), "")
}

# Blanks the first `count` lines, or as many rows.
blank_top <- function(text, count, rows = FALSE) {
  if (count == 0) {
    return(text)
  }
  pattern <- sprintf("^(?:%s.*+\n?){0,%d}", if (rows) "\n*+" else "", count)
  top <- regmatches(text, regexpr(pattern, text, perl = TRUE))
  sub(pattern, gsub("[^\n]", "", top), text, perl = TRUE)
}

# After an open quote, fread would join the rows that follow, or crash.
check_quotes <- function(text, sep, path) {
  pad <- if (sep == " ") "" else " *+"
  field <- sprintf("%1$s(?:\"(?:[^\"\n]++|\"\")*+\"%1$s|(?!\")[^\n%2$s]*+)", pad, sep)
  unsound <- sprintf("(?m)^(?=.*\")(?!%1$s(?:[%2$s]%1$s)*+$)", field, sep)
  is_unsound <- function(text) grepl(unsound, text, perl = TRUE, useBytes = TRUE)
  if (grepl("\"", text, perl = TRUE, useBytes = TRUE) && is_unsound(text)) {
    lines <- strsplit(text, "\n", fixed = TRUE)[[1]]
    row <- which(is_unsound(lines[nzchar(lines)]))[1]
    abort_row(text, row, path, "opens a quote that does not close at the end of its field.")
  }
}

# The chosen columns of each line that is not blank. A header of our own, wider
# than `width`, keeps fread from guessing where the table starts and ends. With
# a `type` other than text, a column that does not suit it comes back as text.
read_rows <- function(text, sep, columns, width, path, type = "character") {
  check_quotes(text, sep, path)
  header <- paste0("V", seq_len(max(columns, width) + 16), collapse = sep)
  rows <- with_file_errors(
    "read",
    path,
    data.table::fread(
      text = paste0(header, "\n", text, "\n"),
      sep = sep,
      header = TRUE,
      skip = 0,
      select = columns,
      colClasses = if (type == "character") type,
      fill = TRUE,
      blank.lines.skip = TRUE,
      na.strings = NULL,
      dec = ".",
      keepLeadingZeros = TRUE,
      integer64 = "character",
      encoding = "UTF-8",
      logical01 = FALSE,
      showProgress = FALSE,
      data.table = FALSE,
      nThread = 1
    )
  )
  unname(as.list(rows))
}

abort_row <- function(text, row, path, ...) {
  lines <- strsplit(text, "\n", fixed = TRUE)[[1]]
  line <- which(nzchar(lines))[row]
  abort_file(path, "line ", show_number(line), ", ", show_text(lines[line]), ", ", ...)
}
