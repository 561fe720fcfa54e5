# The shift in a sweep, where the seen and the true degrees are those of the same runs.

shift_resamples <- 200

# With 100 nodes in a tail, gamma - 1 has a relative standard error of 10%.
fewest_to_compare <- 100

# The shift is averaged over these multiples of the tail's size. The first is resampled.
tail_widths <- 2^c(0, -1, -0.5, 0.5, 1)

# The shift and its 95% bounds, from fits to the two sides.
shift_of_runs <- function(measured, true) {
  if (is.null(measured) || is.null(true)) {
    return(rep(NA_real_, 3))
  }
  is_pooled <- true$options$networks > 1
  # On pooled networks the default is steady, and reaches further than matched tails do.
  pairs <- if (chooses_tail(true$options) && !(is_pooled && uses_far_tail(true$options))) {
    lapply(tail_widths, match_tails, fits = list(measured, true))
  } else {
    list(list(measured, true))
  }
  shifts <- vapply(pairs, function(x) shift_between(refit_with(x[[1]]), refit_with(x[[2]])), 0)
  resampled <- do.call(if (is_pooled) shifts_by_replicate else shifts_by_rank, pairs[[1]])
  if (is.na(shifts[1]) || mean(is.na(resampled)) > 0.5) {
    return(rep(NA_real_, 3))
  }
  groups <- if (is_pooled) length(true$groups) else 1
  by_chance <- half_width(resampled[!is.na(resampled)], 0.95, groups)
  by_choice <- if (sum(!is.na(shifts)) > 1) half_width(shifts[!is.na(shifts)], 0.95)
  mean(shifts, na.rm = TRUE) + c(0, -1, 1) * sqrt(sum(by_chance^2, by_choice^2))
}

# A chosen k_min jumps with small changes to the data. So each side starts where
# it keeps the share of its nodes that the second fit kept.
match_tails <- function(width, fits) {
  counts <- lapply(fits, function(fit) positive(pool(fit$groups)))
  totals <- vapply(counts, function(side) sum(side$count), 0)
  repeats <- vapply(fits, function(fit) fit$options$copies * fit$options$networks, 0)
  share <- width * max(fits[[2]]$n_tail / totals[2], fewest_to_compare * repeats / totals)
  Map(
    function(fit, side) {
      gap <- abs(log(count_at_least(side) / sum(side$count) / share))
      fit$options$k_min <- side$degree[which.min(gap)]
      fit$options$method <- sub("auto", "mle", fit$options$method)
      fit
    },
    fits,
    counts
  )
}

# One seed picks the same groups of replicates on both sides.
shifts_by_replicate <- function(measured, true) {
  refits <- lapply(list(measured, true), bootstrap_fits, shift_resamples, measured$seed)
  shift_between(refits[[1]], refits[[2]])
}

# Runs do not keep which node is which, so the nodes of equal rank in degree are taken as
# one, and drawn equally often on both sides.
shifts_by_rank <- function(measured, true) {
  sides <- lapply(lapply(list(measured, true), as_one_network), function(fit) {
    counts <- positive(fit$groups[[1]])
    list(degree = rev(counts$degree), rank = cumsum(rev(counts$count)), options = fit$options)
  })
  # Between two of these ranks, neither side changes its degree.
  ranks <- sort(unique(c(sides[[1]]$rank, sides[[2]]$rank)))
  stretches <- list(degree = seq_along(ranks), count = diff(c(0, ranks)))
  refit_side <- function(side, resamples, numbers) {
    degree <- c(side$degree, 0)[findInterval(ranks, side$rank, left.open = TRUE) + 1]
    tables <- lapply(resamples, function(drawn) {
      pool(list(list(degree = degree[drawn$degree], count = drawn$count)))
    })
    fit_tables(tables, side$options, measured$seed, numbers)
  }
  bootstrap(list(stretches), shift_resamples, measured$seed, function(resamples, numbers) {
    refits <- lapply(sides, refit_side, resamples, numbers)
    list(shift = shift_between(refits[[1]], refits[[2]]))
  })$shift
}
