# Which rows of an edge list are not edges, and which columns hold the ends.

# Pairs of headings that name the two ends.
end_names <- strsplit(
  c(
    "from to",
    "source target",
    "src dst",
    "src dest",
    "source destination",
    "origin destination",
    "node1 node2",
    "nodea nodeb",
    "id1 id2",
    "protein1 protein2"
  ),
  " "
)

# Words that are likelier to be headings than the names of nodes.
heading_words <- paste0(
  "^(node|vertex|user|friend|follower|followee|gene|protein|partner|interactor|bait|prey|",
  "author|coauthor|citing|cited|sender|receiver|recipient|ego|alter|parent|child|id|name)",
  "(id|name)?[ab12]?$"
)

plain_headings <- function(header) gsub("[^a-z0-9]", "", tolower(header), perl = TRUE)

# "FromNodeId" and "From node" both become "from".
header_words <- function(header) {
  sub("(.)(node)?(id)?$", "\\1", plain_headings(header), perl = TRUE)
}

# The columns that a header names as the two ends, or NULL.
named_end_columns <- function(header) {
  words <- header_words(header)
  known <- Find(Negate(anyNA), lapply(end_names, match, words))
  if (!is.null(known)) {
    return(known)
  }
  # Such as gene_a and gene_b.
  first <- which(grepl(heading_words, words) & grepl("[a1]$", words))
  second <- match(sub("a$", "b", sub("1$", "2", words[first])), words)
  if (!all(is.na(second))) c(first[!is.na(second)][1], second[!is.na(second)][1])
}

first_known_header <- function(cells) {
  top <- utils::head(cells, 20)
  words <- matrix(header_words(top), nrow(top))
  suspects <- which(
    rowSums(matrix(words %in% unlist(end_names) | grepl(heading_words, words), nrow(top))) >= 2
  )
  c(Find(function(row) !is.null(named_end_columns(top[row, ])), suspects), NA)[[1]]
}

# How many rows stand `above` the first edge. `check` is what the whole file must
# bear out: that the first row's ids do not recur if it is a "header", or that
# they do if it is an "edge". NULL if the first rows already leave it in doubt.
find_top <- function(cells) {
  numerals <- matrix(is_numeral(cells), nrow(cells))
  first_numbered <- match(TRUE, numerals[, 1] & numerals[, 2], .Machine$integer.max)
  known <- first_known_header(cells)
  first <- cells[1, 1:2]
  recurs <- all(nzchar(first)) && any(first[!numerals[1, 1:2]] %in% cells[-1, 1:2])
  if (isTRUE(known < first_numbered)) {
    if (known == 1 || !recurs) list(above = known)
  } else if (first_numbered == 1 || nrow(cells) == 1) {
    list(above = 0)
  } else if (all(grepl(heading_words, header_words(first)))) {
    list(above = 1, check = "header")
  } else if (!recurs && starts_numbers(numerals, first_numbered)) {
    if (!any(numerals[first_numbered - 1, 1:2])) list(above = first_numbered - 1)
  } else {
    weigh_first_row(cells, numerals, recurs)
  }
}

starts_numbers <- function(numerals, first) {
  first <= 20 && mean((numerals[, 1] & numerals[, 2])[first:nrow(numerals)]) > 0.9
}

# Above a column of numbers, a header has a word and an edge has a number.
weigh_first_row <- function(cells, numerals, recurs) {
  above_numbers <- cells[1, colMeans(numerals[-1, , drop = FALSE]) == 1]
  is_word <- grepl("[[:alpha:]]", above_numbers) &
    !is_numeral(above_numbers) &
    !tolower(above_numbers) %in% c("na", "nan", "inf", "null")
  # R and pandas write row names under an empty heading.
  if (ncol(cells) > 2 && cells[1, 1] == "" && all(nzchar(cells[1, 2:3]) & !numerals[1, 2:3])) {
    list(above = 1)
  } else if (
    any(is_numeral(above_numbers)) ||
      (recurs && !any(is_word[above_numbers != cells[1, 1] & above_numbers != cells[1, 2]]))
  ) {
    list(above = 0)
  } else if (any(is_word)) {
    list(above = 1, check = "header")
  } else {
    list(above = 0, check = "edge")
  }
}

# The two columns that hold the ends, or NULL if a heading is missing.
find_end_columns <- function(cells, above) {
  filled <- which(colSums(cells != "") > 0)
  if (above == 0 || above >= nrow(cells)) {
    return(if (length(filled) >= 2) filled[1:2] else 1:2)
  }
  header <- cells[above, ]
  body <- cells[-seq_len(above), , drop = FALSE]
  # One heading too few: either a last column has none, or write.table() has
  # put row names first.
  if (lacks_heading(header, body, max(filled))) {
    if (!attr(cells, "quoted")[above + 1] || !all(is_numeral(body[, 1]))) {
      return(NULL)
    }
    header <- c("", header)
  }
  headed <- which(nzchar(header))
  named_end_columns(header) %||% if (length(headed) >= 2) headed[1:2] else 1:2
}

lacks_heading <- function(header, body, last) {
  all(sum(nzchar(header)) == last - 1, last > 2, header[last] == "", nzchar(body[, last])) &&
    !anyDuplicated(body[, 1])
}
