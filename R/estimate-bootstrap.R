# The one resampler. Resample i always has the same random numbers, so two statistics
# can be paired.

check_resamples <- function(replicates) check_whole(replicates, "replicates", 2, max_replicates)

# Resamples come from `law` if it is given, else from several `groups` of counts as
# wholes, else from the nodes of the one group. statistic(resamples, numbers) gets a
# batch of them and returns columns, which are joined. `seconds` is a guess of its time
# for one resample.
bootstrap <- function(groups, replicates, seed, statistic, seconds = 1e-3, law = NULL) {
  threads <- check_threads()
  batches <- with_ticks(replicates, long = replicates * seconds > 0.5, function(tick) {
    map_pieces(list(first = 0, size = replicates), timed_sizes(seconds, threads), function(piece) {
      numbers <- piece$first + seq_len(piece$size) - 1
      columns <- statistic(call_cpp(cpp_resample(groups, law, seed, numbers, threads)), numbers)
      tick(piece$size)
      columns
    })
  })
  do.call(Map, c(c, batches))
}

# Fits resamples as the original was fitted.
bootstrap_fits <- function(fit, replicates, seed, law = NULL) {
  distinct <- max(lengths(lapply(fit$groups, `[[`, "degree")))
  seconds <- distinct * if (fit$options$method %in% extreme_value_methods) 3e-4 else 5e-6
  refit <- function(resamples, numbers) fit_tables(resamples, fit$options, seed, numbers)
  bootstrap(fit$groups, replicates, seed, refit, seconds, law)
}

# The resamples that have a `gamma`, with a message about the others.
with_estimates <- function(refits) {
  found <- !is.na(refits$gamma)
  failed <- paste(show_share(sum(!found), length(found)), "replicates had no estimate")
  if (sum(found) < 2) {
    abort("The data are too few for a bootstrap: ", failed, ".")
  }
  if (!all(found)) {
    inform(failed, ", and were left out.")
  }
  lapply(refits, `[`, found)
}

# The bootstrap standard deviation, times Student's quantile if several `groups` were
# resampled, or the normal one if nodes were.
half_width <- function(resampled, level, groups = 1) {
  quantile <- if (groups > 1) {
    stats::qt((1 + level) / 2, groups - 1) * sqrt(groups / (groups - 1))
  } else {
    normal_quantile(level)
  }
  quantile * stats::sd(resampled)
}
