# Networks from adjacency matrices, whether they are R's own or read from a file.

network_from_adjacency <- function(x, directed) {
  if (nrow(x) != ncol(x)) {
    abort("`x` must be a square adjacency matrix, not ", nrow(x), " by ", ncol(x), ".")
  }
  names <- rownames(x) %||% colnames(x)
  if (!is.null(names) && !(are_usable_names(names) && identical(names, colnames(x) %||% names))) {
    abort("`x` must have the same unique names on its rows and its columns.")
  }
  if (anyNA(x) || (is.matrix(x) && !is.numeric(x) && !is.logical(x))) {
    abort("`x` must have numbers, and no NA, as its entries.")
  }
  entries <- if (is.matrix(x)) {
    at <- which(x != 0, arr.ind = TRUE)
    list(i = at[, 1], j = at[, 2], x = x[at])
  } else {
    # Matrix stores only one triangle of some matrices, and leaves out a diagonal of ones.
    Matrix::mat2triplet(Matrix::drop0(methods::as(x, "generalMatrix")))
  }
  network_from_entries(
    list(from = entries$i, to = entries$j, value = entries$x),
    nrow(x),
    names,
    directed
  )
}

# `entries` has a row `from`, a column `to` and perhaps a `value` for each. Unless the
# source says whether it has directions, it has none if the matrix is symmetric.
network_from_entries <- function(
  entries,
  size,
  names,
  directed,
  has_directions = NULL,
  dropped = NULL
) {
  if (any(entries$value == 0, na.rm = TRUE)) {
    entries <- lapply(entries, `[`, !entries$value %in% 0)
  }
  if (is.null(has_directions)) {
    has_directions <- !is_symmetric(entries)
    entries <- lapply(entries, `[`, has_directions | entries$from <= entries$to)
  }
  dropped <- c(if (any(entries$value != 1, na.rm = TRUE)) "weights", dropped)
  network_from_positions(entries, size, names, has_directions, directed, dropped)
}

is_symmetric <- function(entries) {
  by_row <- order(entries$from, entries$to)
  by_column <- order(entries$to, entries$from)
  all(entries$from[by_row] == entries$to[by_column], entries$to[by_row] == entries$from[by_column])
}
