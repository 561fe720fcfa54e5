# Resample i always has the same random numbers, so two fits can be paired.

# Fits resamples on threads. They come from `law` if it is given, else from the
# fit's groups if it has several, else from its nodes.
bootstrap_fits <- function(fit, replicates, seed, law = NULL) {
  threads <- check_threads()
  distinct <- max(lengths(lapply(fit$groups, `[[`, "degree")))
  # Roughly, for the progress bar. A double bootstrap takes far longer.
  seconds <- distinct * if (fit$options$method %in% tail_methods) 3e-4 else 5e-6
  ranges <- list(setting = 1, first = 0, size = replicates)
  batches <- with_ticks(replicates * seconds, function(tick) {
    call_cpp(lapply(cut_ranges(ranges, threads * ceiling(1 / seconds)), function(piece) {
      fits <- cpp_refit(fit$groups, law, fit$options, seed, piece$first, piece$size, threads)
      tick(piece$size * seconds)
      fits
    }))
  })
  do.call(Map, c(c, batches))
}

# Any other statistic(resample, i) of one table's nodes, a column each.
bootstrap <- function(counts, replicates, seed, statistic) {
  one <- function(i) statistic(cpp_resample(list(counts), NULL, seed, i), i)
  do.call(cbind, call_cpp(lapply(seq_len(replicates), one)))
}

with_estimates <- function(refits) {
  found <- !is.na(refits$gamma)
  report_failures(found)
  lapply(refits, `[`, found)
}

report_failures <- function(found) {
  failed <- paste(show_share(sum(!found), length(found)), "replicates had no estimate")
  if (sum(found) < 2) {
    abort("The data are too few for a bootstrap: ", failed, ".")
  }
  if (!all(found)) inform(failed, ", and were left out.")
}
