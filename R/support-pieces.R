# Long work is cut into pieces: ranges of replicates, with their `first`, numbered
# from 0, and their `size`.

# Cuts `range` into pieces of at most next_size(), and calls work() on each in turn.
map_pieces <- function(range, next_size, work = identity) {
  results <- list()
  while (range$size > 0) {
    piece <- replace(range, "size", min(range$size, next_size()))
    results[[length(results) + 1]] <- work(piece)
    range$first <- range$first + piece$size
    range$size <- range$size - piece$size
  }
  results
}

# A next_size() for pieces of about a second. The first goes by a guess of the
# `seconds` that one replicate takes, and each later one by the time of the last.
timed_sizes <- function(seconds, threads) {
  rounds <- ceiling(0.5 / seconds)
  started <- NULL
  function() {
    now <- proc.time()[[3]]
    if (!is.null(started)) {
      rounds <<- ceiling(rounds / max(now - started, 0.01))
    }
    started <<- now
    threads * rounds
  }
}
