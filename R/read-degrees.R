#' Read degrees
#'
#' Reads a degree a line, or a histogram with a degree and its count on each
#' line. A header, titles and comments are skipped, as by [read_network()]. A
#' table with a header may also have a row a node, and a column such as `degree`
#' or `friend_count`. Rows that repeat an id and its degree, as the log of a walk
#' does, count once.
#'
#' @inheritParams read_network
#' @param columns The number or name of the column of degrees, and for a
#'   histogram also that of the counts. It is needed where the file could be
#'   either.
#' @return Counts, as from [degree_counts()].
#' @examples
#' path <- tempfile()
#' writeLines(c("degree,count", "1,60", "2,18", "5,3"), path)
#' read_degrees(path)
#' unlink(path)
#' @export
read_degrees <- function(path, columns = NULL, encoding = "UTF-8") {
  columns <- check_columns(columns, 1:2)
  with_file(path, encoding, function(file) {
    refuse_foreign(file)
    dialect <- given_dialect(file, list(skip = 0))
    cells <- first_cells(file, dialect)
    has_numbers <- rowSums(matrix(is_numeral(cells), nrow(cells))) > 0
    if (!any(has_numbers)) {
      abort_file(file, "it has no rows of numbers.")
    }
    dialect$above <- which(has_numbers)[1] - 1
    names_degrees <- !is.na(apply(utils::head(cells, 20), 1, degree_column))
    dialect$above <- max(dialect$above, match(TRUE, names_degrees, 0))
    header <- if (dialect$above > 0) cells[dialect$above, ]
    body <- cells[seq_len(nrow(cells)) > dialect$above, , drop = FALSE]
    given <- columns %||% find_degree_columns(file, header, body)
    chosen <- choose_columns(file, dialect, given, cells, header)
    wanted <- "must hold whole numbers from 0 up, in the columns that `columns` names."
    ragged <- if (is.null(columns)) "is not as wide as the rows above it. Set `columns`." else ""
    id <- if (length(chosen) == 1) setdiff(id_column(header), c(NA, chosen))
    read <- read_columns(file, dialect, c(chosen, id), length(chosen), wanted, ragged)
    broken <- grep(spreadsheet_error, read$comments, value = TRUE, useBytes = TRUE)
    if (length(broken) > 0) {
      abort_file(file, "it has ", show_text(broken[1]), " where a degree belongs.")
    }
    values <- lapply(seq_along(chosen), column_numbers, read = read)
    wrong <- vapply(values, cpp_first_non_count, 0)
    if (any(wrong > 0)) {
      abort_row(file, dialect, min(wrong[wrong > 0]), wanted)
    }
    if (length(values) == 1) {
      if (is.null(columns)) {
        refuse_total(file, dialect, values[[1]])
      }
      ids <- if (length(id) > 0) names_at(read, read$columns[[2]])
      return(degree_counts(values[[1]][!is_revisit(values[[1]], ids)]))
    }
    if (anyDuplicated(values[[1]])) {
      fault <- "repeats a degree, so the file is not one histogram. Set `columns`."
      abort_row(file, dialect, anyDuplicated(values[[1]]), fault)
    }
    degree_counts(data.frame(degree = values[[1]], count = values[[2]]))
  })
}

find_degree_columns <- function(file, header, body) {
  filled <- which(colSums(body != "") > 0)
  degree <- degree_column(header)
  # These may head ids too, but then degrees repeat, which a histogram refuses.
  count <- count_column(header, "nodes|number")
  id <- id_column(header)
  if (identical(unname(filled), id)) {
    abort_file(file, "it has only ids, under ", show_text(header[id]), ", and no degrees.")
  } else if (length(filled) == 1) {
    filled
  } else if (!anyNA(c(degree, count))) {
    c(degree, count)
  } else if (!is.na(degree) && (degree != filled[1] || !is.na(id))) {
    degree
  } else if (length(filled) == 2 && is_histogram(body[, filled[1]], body[, filled[2]], 2)) {
    filled
  } else {
    abort_file(
      file,
      "it could have a row a node, or be a histogram. Set `columns` to that of the degrees, ",
      "and only for a histogram also that of their counts."
    )
  }
}

# Only the hub of a star has as many edges as all other nodes together.
refuse_total <- function(file, dialect, degrees) {
  last <- length(degrees)
  if (max(0, degrees[-last]) > 1 && last > 10 && 2 * degrees[last] == sum(as.double(degrees))) {
    abort_row(file, dialect, last, "is the total of the rows above. Remove it, or set `columns`.")
  }
}

# Degrees that rise, with counts that end far below their peak and mostly fall
# from there. A list of nodes with their degrees, or of edges, seldom does that.
is_histogram <- function(degree, count, fewest = 4) {
  degree <- suppressWarnings(as.numeric(degree))
  count <- suppressWarnings(as.numeric(count))
  if (length(count) < fewest || anyNA(c(degree, count)) || is.unsorted(degree, strictly = TRUE)) {
    return(FALSE)
  }
  after <- count[which.max(count):length(count)]
  length(after) >= max(fewest, length(count) / 3) &&
    utils::tail(after, 1) < after[1] / 3 &&
    stats::cor(after, seq_along(after), method = "spearman") < -0.7
}
