# A network's names are NULL for 1..n, integers, or text. The number 100000,
# the integer 100000L and the text "100000" all name the same node.

is_name_vector <- function(x) {
  is.null(dim(x)) && (is.character(x) || is.factor(x) || is.numeric(x))
}

# Integers if every id is written as one, else text. A missing id stays NA.
as_node_names <- function(ids, arg) {
  if (is.object(ids)) {
    ids <- as.character(ids)
  }
  if (is.integer(ids)) {
    return(as.vector(ids))
  }
  if (is.character(ids)) {
    ids <- as_utf8(as.vector(ids))
  }
  integers <- suppressWarnings(as.integer(utils::head(ids, 100)))
  if (is_written_as(integers, utils::head(ids, 100))) {
    integers <- suppressWarnings(as.integer(ids))
    if (is_written_as(integers, ids)) {
      return(integers)
    }
  }
  if (is.character(ids)) ids else numbers_as_text(ids, arg)
}

# The C locale has no accents, so there enc2utf8() would spell them as "<c3>".
as_utf8 <- function(text) {
  locale <- l10n_info()
  if (!locale$MBCS && !locale$`Latin-1`) {
    unmarked <- Encoding(text) == "unknown" & validUTF8(text)
    text[unmarked] <- iconv(text[unmarked], "UTF-8", "UTF-8")
  }
  enc2utf8(text)
}

is_written_as <- function(integers, ids) {
  !anyNA(integers) && all(integers == ids)
}

numbers_as_text <- function(ids, arg) {
  if (any(abs(ids) >= 2^53, na.rm = TRUE)) {
    abort("`", arg, "` has ids too large to be exact as numbers. Give them as text.")
  }
  text <- with_point(sprintf(ifelse(ids %in% round(ids), "%.0f", "%.15g"), ids + 0))
  replace(text, is.na(ids), NA)
}

check_node_names <- function(names, arg, most = Inf) {
  if (is.null(names)) {
    return(NULL)
  }
  if (!is_name_vector(names) || length(names) == 0 || length(names) > most || anyNA(names)) {
    wanted <- if (most == 1) "the name of one node" else "a vector of node names"
    abort_argument(arg, wanted, names)
  }
  unique(as_node_names(names, arg))
}

# Positions, from 1, of checked names in a network or model.
locate_nodes <- function(names, source, arg) {
  known <- source[["names"]]
  positions <- if (is.null(known)) {
    numbers <- suppressWarnings(as.integer(names))
    ifelse(numbers == names & numbers >= 1 & numbers <= source[["n"]], numbers, NA)
  } else {
    match(names, known)
  }
  if (anyNA(positions)) {
    unknown <- show_value(names[is.na(positions)][1])
    abort("`", arg, "` must name nodes of the network, but there is no node ", unknown, ".")
  }
  positions
}

names_at <- function(network, positions) {
  if (is.null(network$names)) positions else network$names[positions]
}

all_names <- function(network) as.character(names_at(network, seq_len(network$n)))
