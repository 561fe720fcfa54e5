expect_refusal <- function(call, pattern = NULL) {
  testthat::expect_error(call, pattern, class = "tracebias_error")
}

# "a-b b-c" as a network; "f-f" is a node alone.
network_of <- function(edges) {
  ends <- do.call(rbind, strsplit(strsplit(edges, " ")[[1]], "-"))
  suppressMessages(as_network(ends))
}

# The edges in a form that ignores their order and direction.
edge_keys <- function(network) {
  edges <- as.data.frame(network)
  sort(paste(pmin(edges$from, edges$to), pmax(edges$from, edges$to), sep = "-"))
}

edge_key <- function(network) paste(edge_keys(network), collapse = " ")

expect_same_network <- function(a, b) {
  testthat::expect_setequal(all_names(a), all_names(b))
  testthat::expect_identical(edge_keys(a), edge_keys(b))
}

expect_simple <- function(network) {
  edges <- as.data.frame(network)
  testthat::expect_false(any(edges$from == edges$to) || anyDuplicated(edge_keys(network)) > 0)
}

file_with <- function(lines, extension = ".txt", end = "\n") {
  path <- withr::local_tempfile(fileext = extension, .local_envir = parent.frame())
  writeBin(charToRaw(enc2utf8(paste0(lines, end, collapse = ""))), path)
  path
}

read_lines <- function(lines, ...) suppressMessages(read_network(file_with(lines), ...))

# Published data, which may not be shipped with the package.
published <- function(...) {
  folder <- Sys.getenv("TRACEBIAS_DATA")
  testthat::skip_if_not(dir.exists(folder), "TRACEBIAS_DATA names no folder")
  file.path(folder, ...)
}

expect_draws <- function(plot) {
  withr::local_pdf(NULL)
  testthat::expect_silent(print(plot))
}

# Reads the lines after random changes to their bytes. Some must be read and some
# refused, and nothing else may happen.
expect_survives_damage <- function(lines, path, read, times = 120) {
  sound <- charToRaw(paste0(lines, "\n", collapse = ""))
  outcomes <- replicate(times, {
    bytes <- as.list(sound)
    for (at in sample(length(bytes), sample(3, 1))) {
      bytes[[at]] <- switch(
        sample(4, 1),
        raw(),
        as.raw(sample(0:255, 1)),
        sample(c(sound, charToRaw("\"\r\n,9e-[{")), sample(6, 1), TRUE),
        rep(bytes[[at]], 12)
      )
    }
    writeBin(
      utils::head(unlist(bytes), if (stats::runif(1) < 0.1) sample(length(sound), 1) else Inf),
      path
    )
    tryCatch(
      if (is.list(read(path))) "read",
      tracebias_error = function(e) "refused",
      error = conditionMessage,
      warning = conditionMessage
    )
  })
  testthat::expect_setequal(outcomes, c("read", "refused"))
}
