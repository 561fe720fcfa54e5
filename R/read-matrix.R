# Adjacency matrices, as text and in the Matrix Market format.

# Whether the first rows are those of a square matrix: with the same labels along
# both sides, or with none and either all 0 or 1 or symmetric.
is_adjacency <- function(cells) {
  cells <- cells[, colSums(cells != "") > 0, drop = FALSE]
  size <- nrow(cells)
  if (size < 3 || size > ncol(cells)) {
    return(FALSE)
  }
  labels <- cells[-1, 1]
  is_labelled <- identical(labels, cells[1, 2:size]) || identical(labels, cells[1, 1:(size - 1)])
  is_whole <- size == ncol(cells) || ncol(cells) > rows_to_guess_by
  square <- cells[, seq_len(size)]
  if (!is_numeral(cells[1, 1])) {
    return(
      is_labelled && !anyDuplicated(labels) && all(is_numeral(cells[-1, -1]) | cells[-1, -1] == "")
    )
  }
  is_whole &&
    all(is_numeral(cells)) &&
    (all(as.numeric(cells) %in% 0:1) || all(square == t(square), as.numeric(diag(square)) == 0))
}

# Wide, and mostly zeros in the very columns where an edge list has its ends.
refuse_broken_matrix <- function(file, cells, is_free) {
  body <- cells[-1, -1, drop = FALSE]
  # A smaller table may look so by chance.
  width <- min(rows_to_guess_by - 1, ncol(body))
  is_square <- min(dim(body)) >= 5 && abs(log(nrow(body) / width)) < log(1.5)
  if (is_free && is_square && mean(body == "0") > 0.3 && mean(body[, 1] %in% 0:1) > 0.6) {
    abort_file(
      file,
      "it looks like a matrix, but is not square with the same labels on both sides. ",
      "Mend that, or set `columns` if it is edges."
    )
  }
}

read_matrix <- function(file, options, dialect = given_dialect(file, options)) {
  top <- first_cells(file, dialect, 2)
  has_labels <- options$header %||%
    (nrow(top) > 0 && !all(is_numeral(top[1, nzchar(top[1, ])]) & nzchar(top[1, 1])))
  dialect$above <- as.numeric(has_labels)
  read <- read_fields(file, dialect)
  size <- length(read$widths)
  labels <- if (has_labels) utils::tail(top[1, seq_len(max(0, which(nzchar(top[1, ]))))], size)
  first <- names_at(read, read$columns[[1]][read$place == 1])
  column <- read$place - identical(as.character(first), labels)
  values <- replace(column_numbers(read), read$names[read$columns[[1]]] == "", 0)
  wrong <- which(column > size | (column > 0 & is.na(values)))
  if (length(wrong) > 0 || (has_labels && !(are_usable_names(labels) && length(labels) == size))) {
    wanted <- "a row of a square matrix of numbers, with the same labels as its columns if any."
    abort_row(file, dialect, c(read$row[wrong], 1)[1], "must be ", wanted)
  }
  if (max(column) < size && dialect$sep == " ") {
    abort_file(file, "it has more rows than columns, so it is no adjacency matrix.")
  }
  entries <- lapply(list(from = read$row, to = column, value = values), `[`, column > 0)
  network_from_entries(entries, size, labels, options$directed)
}

read_matrix_market <- function(file, options) {
  banner <- tolower(sub("(?s)^\\s*([^\r\n]*).*", "\\1", file$top, perl = TRUE))
  if (grepl("array", banner, fixed = TRUE)) {
    abort_file(file, "it holds a dense array, and only the coordinate format is supported.")
  }
  dialect <- new_dialect(comment = "%")
  size <- suppressWarnings(as.numeric(c(first_cells(file, dialect, 1), "")[1:3]))
  if (anyNA(size) || size[1] != size[2] || !is_position(size[1] + 1, .Machine$integer.max)) {
    abort_file(
      file,
      "its size line must give as many rows as columns, and then the number of entries."
    )
  }
  dialect$above <- 1
  # A complex entry has two parts.
  parts <- if (grepl("pattern", banner)) {
    NULL
  } else if (grepl("complex", banner)) {
    3:4
  } else {
    3
  }
  wanted <- paste0("must hold two whole numbers ", show_range(1, size[1]), ".")
  read <- read_columns(file, dialect, c(1, 2, parts), 2, wanted)
  ends <- list(from = column_numbers(read, 1), to = column_numbers(read, 2))
  wrong <- which(!is_position(ends$from, size[1]) | !is_position(ends$to, size[1]))
  if (length(wrong) > 0) {
    abort_row(file, dialect, wrong[1], wanted)
  }
  if (length(ends$from) != size[3]) {
    refuse_count(file, size[3], length(ends$from), "entries")
  }
  ends$value <- if (!is.null(parts)) {
    Reduce(`+`, lapply(parts, function(part) abs(column_numbers(read, part))))
  }
  zeros <- sum(ends$value == 0, na.rm = TRUE)
  network_from_entries(
    ends,
    size[1],
    NULL,
    options$directed,
    # The other kinds list one triangle of a symmetric matrix.
    has_directions = grepl("general", banner, fixed = TRUE),
    dropped = if (zeros > 0) show_count(zeros, "zero")
  )
}
