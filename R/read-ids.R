# What spreadsheets and programs do to ids.

# Only doubts about `is_free` files are errors. Quotes make every id text.
tidy_ids <- function(file, dialect, ends, is_free, is_quoted) {
  names <- ends$names
  if (is.null(names)) {
    return(ends)
  }
  refuse <- function(wrong, ...) {
    if (is_free && any(wrong)) {
      row <- which(wrong[ends$from] | wrong[ends$to])[1]
      abort_row(file, dialect, row, ..., " To read it as it is, set `columns`.")
    }
  }
  if (is_quoted) {
    names <- unguard_formulas(names)
  } else {
    refuse(names == "*", "has * as an end, as for a silent hop. Use read_paths() for traces.")
    if (mean(is_numeral(utils::head(names, 1000))) >= 0.5) {
      ends$note <- check_numerals(names, refuse)
      names <- respell_numerals(names)
    }
  }
  if (!identical(names, ends$names)) {
    ends[c("names", "from", "to")] <- index_ends(names[ends$from], names[ends$to])
  }
  ends
}

# Among ids that are mostly numbers, another is likely a mistake. Refuses the
# plain cases, and returns a note for the rest.
check_numerals <- function(ids, refuse) {
  refuse(
    grepl("^[0-9]([.][0-9]+)?E[+](1[1-9]|[2-9][0-9])$", ids, perl = TRUE),
    "has an id that a spreadsheet has rounded, so nodes may look alike. Export them as text."
  )
  odd <- !is_numeral(ids)
  is_gap <- grepl("^(n/?a|nan|-?inf|null|none|#.*[!?A])$", ids, ignore.case = TRUE, perl = TRUE)
  refuse(
    odd & (is_gap | mean(odd) < 0.01),
    "has an id that is not a number, unlike the other rows."
  )
  if (any(odd)) paste0("Most ids are numbers, but ", show_text(ids[odd][1]), " is not.")
}

# R writes 100000 as 1e+05, a spreadsheet as 1.00E+05, and pandas as 100000.0.
respell_numerals <- function(ids) {
  respelt <- grepl("[.]0+$|[eE][+]0[0-9]$", ids, perl = TRUE)
  values <- suppressWarnings(as.numeric(ids[respelt]))
  if (
    all(grepl("^-?[0-9]+$", ids[!respelt], perl = TRUE)) && isTRUE(all(values == round(values)))
  ) {
    ids[respelt] <- sprintf("%.0f", values)
  }
  ids
}
