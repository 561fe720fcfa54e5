#' Read traceroutes and BGP paths
#'
#' Makes a network from paths, and keeps which sources saw each edge. It is the
#' kind of observation that [probe_traceroute()] makes, so [degrees()],
#' [fit_exponent()], [recover_degrees()] and [project_sources()] take it as it
#' is. Only files are read: no packet is ever sent.
#'
#' **Addresses are interfaces, not routers.** One router answers from many, so
#' it appears as several nodes of lower degree. If you know which belong
#' together, give a `map`.
#'
#' @section Formats:
#' | `format` | What it is | A source is |
#' |---|---|---|
#' | `"bgpdump"`, `"bgpreader"` | the text of `bgpdump -m`, or of BGPStream 1 or 2 | a peer |
#' | `"atlas"` | RIPE Atlas results, as an array or one a line | a probe |
#' | `"scamper"` | the output of `sc_warts2json` | its `src` |
#' | `"traceroute"` | what Linux and BSD `traceroute` or Windows `tracert` print | a file |
#' | `"lines"` | a path a line | its first node, or the file if that is private or silent |
#'
#' Files may be compressed with gzip, bzip2 or xz. Memory follows the distinct
#' edges and sources, not the size of the file.
#'
#' @section Rules:
#' * A hop is the first address that replied in time.
#' * A silent hop, `*`, an empty cell or a set of ASes is a gap, which no edge crosses.
#' * All spellings of an IPv6 address are one node.
#' * A node repeated in a row counts once.
#' * Private, shared and link-local addresses are different nodes for different
#'   sources, named like `192.168.1.1@source`.
#' * The source is a node only where its path names it.
#' * Withdrawals, state changes and other records with no path are skipped.
#'
#' For recovery, the paths are taken as shortest paths from random sources. Those
#' that saw less than half as many edges as a typical one are not counted, and
#' one whose own paths form cycles counts as up to three. The targets are
#' the nodes where paths end, but no more than a source has paths. If they are half
#' of the nodes or more, all nodes are taken to be targets. Real routes follow policy as well
#' as distance, which recovery does not allow for.
#'
#' @param path The names of one or more files.
#' @param format One of the formats below, or `NULL` to tell from each file's start.
#' @param map A data frame whose first column has addresses, and whose second has
#'   the router or AS of each. `NA` there makes a gap. Other addresses stay.
#' @inheritParams read_network
#' @param x A list of vectors, a path each, whose names are the sources (by
#'   default, their first nodes); or a data frame with a row a hop and the columns
#'   `source`, `path`, `hop` and `node`; or paths; or what a traceroute saw.
#' @param sources The names of the sources to keep, or `NULL` for all.
#' @return An [observation][explore]. Its column `sources` has their names, and `paths`
#'   the number of paths from each.
#' @examples
#' path <- tempfile()
#' writeLines(c("64496 64497 64497 64498", "64499 64497 {64500,64501}"), path)
#' paths <- read_paths(path)
#' paths
#' degrees(paths)
#' as_paths(paths, sources = "64496")
#' unlink(path)
#'
#' as_paths(list(home = c("192.168.1.1", "192.0.2.1", "*", "192.0.2.9")))
#' @order 1
#' @export
read_paths <- function(path, format = NULL, map = NULL, encoding = "UTF-8") {
  if (missing(path) || !is.character(path) || length(path) == 0) {
    abort_argument("path", "the names of one or more files", path)
  }
  if (!is.null(format)) {
    format <- check_choice(format, "format", names(path_formats))
  }
  map <- check_map(map)
  parts <- lapply(unique(path), with_file, encoding, function(file) read_path_file(file, format))
  join_paths(parts, map)
}

# The core's reader, and a pattern for the first line that is no title.
path_formats <- list(
  bgpdump = c("bgp", "^\"?(TABLE_DUMP|BGP4MP)\\w*\\W"),
  bgpreader = c("bgp", "^\"?[RU]\\W+[RAWSBE]\\W+\\d+[.\\d]*\\W+[a-z]"),
  scamper = c("json", "^\\s*[{]\\s*\"type\""),
  atlas = c("json", "^[\\s[]*[{]\\s*(\"|$)|^\\s*\\[\\s*$"),
  traceroute = c("traceroute", "^\\s*(traceroute6? to|Tracing route to) |^\\s*\\d+\\s.*\\d ?ms\\b"),
  lines = c("lines", ".")
)

not_path_lines <- list(
  c("^ASPATH: ", "the long output of bgpdump. Run `bgpdump -m`"),
  c("\\bhop\\b.*\\bnode\\b", "a table with a row a hop. Read it, and pass it to as_paths()"),
  c("^\"\",", "a table with row names. Save it without them")
)

read_path_file <- function(file, format) {
  refuse_foreign(file)
  top <- utils::head(strsplit(file$top, "\r\n?|\n")[[1]], 200)
  first_line <- function(name) grep(path_formats[[name]][2], top, perl = TRUE)[1]
  found <- format %||%
    Find(function(name) !is.na(first_line(name)), names(path_formats)) %||%
    "lines"
  reader <- path_formats[[found]][1]
  is_guessed <- is.null(format) && reader == "lines"
  other <- Find(function(text) any(grepl(text[1], top, ignore.case = TRUE)), not_path_lines)
  if (is_guessed && !is.null(other)) {
    abort_file(file, "it seems to be ", other[2], ".")
  }
  # Among paths of numbers or addresses, words can only be titles or mistakes.
  is_row <- grepl("^[^#]*[[:alnum:]]", top)
  top <- sub(" #.*", "", top)
  numeric <- function(text) {
    grepl("^([^[:alpha:]]|NA|[[:xdigit:]]*:[[:xdigit:]]*)*+$", text, perl = TRUE)
  }
  is_numeric <- is_row & numeric(top)
  words <- unlist(strsplit(top[is_row], "[^[:alnum:].:]+"))
  is_strict <- is_guessed && isTRUE(mean(numeric(words[nzchar(words)])) >= 0.5)
  first <- if (is_strict) {
    which(is_numeric)[1]
  } else if (reader == "bgp") {
    first_line(found)
  }
  skip <- max(0, first - 1, na.rm = TRUE)
  part <- reading(file, cpp_read_paths(file$path, reader, as_utf8(file$name), skip, is_strict))
  if (length(part$names) == 0) {
    abort_file(file, "it has no path with a hop that replied, read as ", show_text(found), ".")
  }
  if (!all(validUTF8(c(part$names, part$sources)))) {
    abort_encoding(file)
  }
  part$skipped <- part$skipped + sum(is_row[seq_len(skip)])
  part
}
