#' Limits, memory, threads and seeds
#'
#' Work past a limit is refused before it starts, with an error of class
#' `tracebias_error`.
#'
#' @section Limits:
#' | What | At most |
#' |---|---|
#' | Nodes, and edges, of a network that is built | 2,147,483,647 each |
#' | Nodes of a model | 1e15 |
#' | Nodes reached by [probe_growth()], and links to them | 2,147,483,647 each |
#' | Nodes of [model_hidden()] without `monotone` | 50,000 |
#' | Replicates of one setting, or resamples | 1e7 |
#' | Rows of a file, or entries of its lists | 2,147,483,647 |
#' | Edges in paths, counted once for each block of 64 sources that saw them | 4e8 |
#' | Sources of [probe_traceroute()] whose edges are kept apart | 1,024 |
#' | A line of a file, or one result in JSON | 16 MB |
#' | A file in XML, GML or Pajek, or not in UTF-8, unpacked | 2 GB |
#' | A degree to fit or predict | 2^53 |
#' | A degree to recover from; a true degree that it stands for | 1e9; 1e10 |
#' | Threads | 1,024 |
#'
#' @section Memory:
#' A stored network takes 8 bytes an edge, plus its names. The estimate for
#' building one is 12 bytes a node and 16 an edge, and for exploring it 16 and
#' 16 more. Reading an edge list takes up to 4 times the size of the file, and
#' those that are limited to 2 GB take up to 12 times.
#'
#' The option `tracebias.memory_limit`, in bytes, bounds that estimate. It
#' defaults to three quarters of the machine's memory, or of the cap on the
#' process or its control group if that is lower. Workers on one machine share
#' it. An ensemble runs on fewer threads if
#' their replicates would not fit together. Heavy tails can make a sample far
#' larger than its estimate, so large allocations are counted too, and the one
#' that would pass the limit is refused.
#'
#' @section Threads:
#' `threads = NULL`, and any function without that argument, uses the option
#' `tracebias.threads`, or else [parallelly::availableCores()]. If the system
#' allows fewer, those do the work. Ctrl-C stops all threads.
#'
#' @section Seeds:
#' `seed = NULL` draws a seed from R's generator, so [set.seed()] works. A given
#' seed leaves R's generator alone. Each replicate has its own stream, so
#' threads, workers and checkpoints never change a result.
#'
#' @examples
#' old <- options(tracebias.memory_limit = 1e6)
#' try(sample_network(model_ba(1e6)))
#' options(old)
#' @name tracebias_limits
NULL

max_nodes <- 1e15
max_recovered_degree <- 1e9
max_replicates <- 1e7
max_file_bytes <- 2e9

# Asking the system takes longer than a small job does.
machine <- new.env(parent = emptyenv())

memory_limit <- function() {
  limit <- getOption("tracebias.memory_limit")
  if (!is.null(limit)) {
    return(check_above(limit, "tracebias.memory_limit", 0, Inf))
  }
  if (is.null(machine$memory)) {
    machine$memory <- min(cpp_available_memory(), container_memory())
  }
  0.75 * machine$memory
}

# The caps on this process's control group, and on each group above it.
container_memory <- function(membership = "/proc/self/cgroup", root = "/sys/fs/cgroup") {
  lines <- if (file.exists(membership)) readLines(membership)
  folders <- function(pattern) {
    steps <- unlist(strsplit(sub(pattern, "", grep(pattern, lines, value = TRUE)), "/"))
    Reduce(file.path, steps, ".", accumulate = TRUE)
  }
  files <- c(
    file.path(root, folders("^0::/"), "memory.max"),
    file.path(root, "memory", folders("^[0-9]+:(.*,)?memory(,.*)?:/"), "memory.limit_in_bytes")
  )
  caps <- unlist(lapply(files[file.access(files, 4) == 0], readLines))
  as.numeric(grep("^[0-9]+$", caps, value = TRUE))
}

check_threads <- function(threads = NULL) {
  if (!is.null(threads)) {
    return(check_whole(threads, "threads", 1, 1024))
  }
  option <- getOption("tracebias.threads")
  if (!is.null(option)) {
    return(check_whole(option, "tracebias.threads", 1, 1024))
  }
  # A forked child has fewer cores to itself than its parent.
  if (!identical(machine$pid, Sys.getpid())) {
    machine$cores <- as.double(parallelly::availableCores())
    machine$pid <- Sys.getpid()
  }
  machine$cores
}
