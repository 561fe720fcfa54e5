# A file on its way in: where its text is, and how that starts. The core unpacks
# gzip and bzip2 as it reads.

abort_file <- function(file, ...) {
  abort("Could not read ", show_text(file$name), ": ", ..., class = "tracebias_bad_file")
}

refuse_count <- function(file, declared, found, what) {
  counts <- paste0(show_number(declared), " ", what, ", but has ", show_number(found))
  abort_file(file, "it declares ", counts, ".")
}

# Evaluates a call into the core, whose errors say what is wrong with the file.
reading <- function(file, call) {
  tryCatch(call_cpp(call), tracebias_error = function(e) {
    if (inherits(e, "tracebias_bad_file")) stop(e) else abort_file(file, e$message)
  })
}

# Calls read(file). Copies that were made for it last only so long.
with_file <- function(path, encoding, read) {
  path <- check_string(path, "path")
  encoding <- check_string(encoding, "encoding")
  if (!utils::file_test("-f", path)) {
    abort_argument("path", "a file that exists", path)
  }
  is_converted <- !tolower(encoding) %in% c("utf-8", "utf8")
  file <- list(name = path, path = enc2native(normalizePath(path)), is_converted = is_converted)
  copy <- tempfile()
  on.exit(unlink(copy))
  if (grepl("[.]xz$", path, ignore.case = TRUE)) {
    file$path <- unpack_xz(file, copy)
  }
  if (is_converted) {
    bytes <- whole_bytes(file)
    text <- tryCatch(iconv(list(bytes), encoding, "UTF-8"), error = function(e) NA)
    if (is.na(text)) {
      abort_encoding(file, encoding)
    }
    with_file_errors("copy", path, writeBin(charToRaw(text), copy))
    file$path <- copy
  }
  file$start <- reading(file, cpp_read_bytes(file$path, 1))
  # Enough to tell a format by, whatever the encoding.
  file$top <- rawToChar(file$start[file$start != 0 & file$start < 128])
  read(file)
}

abort_encoding <- function(file, encoding = "UTF-8") {
  advice <- "If it is text, give its `encoding`, such as \"latin1\" or \"UTF-16\"."
  abort_file(file, "it is not ", show_text(encoding), " text. ", advice)
}

unpack_xz <- function(file, copy) {
  from <- xzfile(file$path, "rb")
  on.exit(close(from))
  with_file_errors("read", file$name, {
    to <- file(copy, "wb")
    tryCatch(
      while (length(chunk <- readBin(from, "raw", 2^22)) > 0) {
        writeBin(chunk, to)
      },
      finally = close(to)
    )
  })
  copy
}

# For what cannot be streamed. Parsers take about twelve times the room.
whole_bytes <- function(file) {
  room <- min(max_file_bytes, memory_limit() / 12)
  refuse <- function(size) {
    call_cpp(cpp_require_memory(12 * size, "Reading this file"))
    if (size > max_file_bytes) abort_file(file, "it holds more than 2 GB. See ?tracebias_limits.")
  }
  refuse(file.size(file$path))
  bytes <- reading(file, cpp_read_bytes(file$path, room + 1))
  refuse(length(bytes))
  bytes
}

file_extension <- function(path) tools::file_ext(sub("[.](gz|bz2|xz)$", "", tolower(path)))

# Files that no reader here takes, by their first bytes, with what to do.
foreign_files <- c(
  "^504b0304|^d0cf11e0" = "a workbook or a zip archive. Save the sheet as CSV, or unpack it",
  "^.{8}00(0c|0d|10|11)00" = "a binary MRT dump. Convert it with `bgpdump -m`, for read_paths()",
  "^1205000[0-9a-f]" = "a binary warts file. Convert it with `sc_warts2json`, for read_paths()",
  "^28b52ffd" = "packed with zstd. Unpack it first",
  "^fd377a585a00" = "packed with xz. Give it a name that ends in .xz",
  "^425a683.314159265359" = "packed with bzip2. Give it a name that ends in .bz2",
  "^(580a|524458.0a580a)0000" = "saved by R. Use readRDS() or load()"
)

refuse_foreign <- function(file) {
  start <- paste(utils::head(file$start, 12), collapse = "")
  found <- vapply(names(foreign_files), grepl, NA, x = start)
  if (any(found)) abort_file(file, "it is ", foreign_files[found][[1]], ".")
}
