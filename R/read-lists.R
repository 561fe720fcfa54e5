# Formats in which a row is a node and its neighbours, and tables that we know.

# Joins the first field of each row to those from place `first` on. A row of one field is
# a node alone.
read_lists <- function(file, dialect, first, options) {
  dialect$above <- sum(options$header)
  read <- read_fields(file, dialect)
  empty <- which(read$names[read$columns[[1]]] == "")
  if (length(empty) > 0) {
    abort_row(file, dialect, read$row[empty[1]], "has an empty field.")
  }
  short <- which(read$widths > 1 & read$widths < first)
  if (length(short) > 0) {
    abort_row(file, dialect, short[1], "must have a node, a relation and a target.")
  }
  ids <- read$columns[[1]]
  heads <- ids[read$place == 1]
  listed <- read$place >= first
  alone <- heads[read$widths < first]
  ends <- list(
    names = read$names,
    from = c(heads[read$row[listed]], alone),
    to = c(ids[listed], alone)
  )
  if (!is.null(ends$names)) {
    used <- unique(c(ends$from, ends$to))
    ends <- list(names = ends$names[used], from = match(ends$from, used), to = match(ends$to, used))
  }
  network_from_index(c(ends, alone = length(alone)), options$directed)
}

# Tabs if there are any, as these formats specify; else as a spreadsheet saved it.
tabbed_dialect <- function(file, options) {
  options$sep <- options$sep %||% if (grepl("\t", file$top, fixed = TRUE)) "\t"
  given_dialect(file, options)
}

read_adjacency_list <- function(file, options) {
  read_lists(file, given_dialect(file, options), 2, options)
}

# Cytoscape's: a node, a relation and its targets. With any tab in the file, names
# may hold spaces.
read_sif <- function(file, options) read_lists(file, tabbed_dialect(file, options), 3, options)

# A line of sizes, and then row i lists the neighbours of node i. The digits of
# the third size say whether nodes have sizes, nodes weights, and edges weights.
read_metis <- function(file, options) {
  dialect <- new_dialect(comment = "%", skip = options$skip)
  sizes <- suppressWarnings(as.numeric(c(first_cells(file, dialect, 1), "", "")[1:4]))
  if (anyNA(sizes[1:2]) || !sizes[3] %in% c(NA, 0, 1, 10, 11, 100, 101, 110, 111)) {
    abort_file(file, "a METIS file must start with its numbers of nodes and edges. Set `format`.")
  }
  flags <- max(0, sizes[3], na.rm = TRUE) %/% c(100, 10, 1) %% 10
  dialect$blanks <- TRUE
  read <- read_fields(file, dialect)
  node <- read$row - read$row[1]
  place <- read$place - flags[1] - flags[2] * max(1, sizes[4], na.rm = TRUE)
  listed <- node > 0 & place > 0 & (flags[3] == 0 | place %% 2 == 1)
  ends <- list(from = node[listed], to = column_numbers(read)[listed])
  wrong <- which(!is_position(ends$from, sizes[1]) | !is_position(ends$to, sizes[1]))
  if (length(wrong) > 0) {
    fault <- paste0("must belong to a node, and list nodes, ", show_range(1, sizes[1]), ".")
    abort_row(file, dialect, read$row[listed][wrong[1]], fault)
  }
  if (length(ends$from) != 2 * sizes[2] || !is_position(sizes[1], .Machine$integer.max)) {
    refuse_count(file, sizes[2], length(ends$from) / 2, "edges")
  }
  ends <- lapply(ends, `[`, ends$from <= ends$to)
  network_from_positions(
    ends,
    sizes[1],
    NULL,
    FALSE,
    options$directed,
    if (any(flags > 0)) "weights"
  )
}

is_position <- function(i, size) !is.na(i) & i >= 1 & i <= size & i == round(i)

# A table whose header may start with #, and whose ends are in known columns.
table_reader <- function(patterns) {
  function(file, options) {
    options$comment <- options$comment %||% ""
    dialect <- tabbed_dialect(file, options)
    # PSI-MITAB has quotes inside its fields.
    dialect$quotes <- dialect$sep != "\t" || grepl("^\\s*\"", file$top)
    cells <- first_cells(file, dialect, 20)
    found <- lapply(patterns, function(pattern) grep(pattern, t(cells), ignore.case = TRUE)[1] - 1)
    found <- unlist(found)
    dialect$above <- if (anyNA(found)) 0 else found[1] %/% ncol(cells) + 1
    columns <- if (anyNA(found)) 1:2 else found %% ncol(cells) + 1
    header <- if (dialect$above > 0) cells[dialect$above, ]
    columns <- choose_columns(file, dialect, options$columns %||% columns, cells, header)
    ends <- read_ends(file, dialect, columns, FALSE, replace(options, "header", TRUE))
    ends <- tidy_ids(file, dialect, ends, is.null(options$columns), FALSE)
    # A molecule that acts on itself has a dash as its partner.
    dash <- match("-", ends$names, 0)
    if (dash > 0) {
      from <- ends$names[ifelse(ends$from == dash, ends$to, ends$from)]
      ends <- index_ends(from, ifelse(ends$to == dash, from, ends$names[ends$to]))
    }
    network_from_index(
      ends,
      options$directed,
      further_columns(ncol(cells)),
      describe_columns(columns, header)
    )
  }
}
