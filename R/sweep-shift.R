# How far a probe moves a fit, like for like.

shift_resamples <- 200

# So many nodes give an exponent's excess over 1 to 10%.
fewest_to_compare <- 100

# The shift is averaged over tails that hold so many times the nodes.
tail_widths <- 2^c(0, -1, -0.5, 0.5, 1)

# The shift and its 95% bounds, from fits to the two sides of the same runs.
estimate_shift <- function(measured, true) {
  if (is.null(measured) || is.null(true)) {
    return(rep(NA_real_, 3))
  }
  is_pooled <- true$options$networks > 1
  # On pooled networks the default is steady, and reaches further than a match.
  pairs <- if (chooses_tail(true$options) && !(is_pooled && is_default(true$options))) {
    lapply(tail_widths, match_tails, fits = list(measured, true))
  } else {
    list(list(measured, true))
  }
  shifts <- vapply(pairs, function(x) refit_with(x[[1]])$gamma - refit_with(x[[2]])$gamma, 0)
  gaps <- if (is_pooled) gaps_by_replicate(pairs[[1]]) else gaps_by_rank(pairs[[1]])
  if (is.na(shifts[1]) || mean(is.na(gaps)) > 0.5) {
    return(rep(NA_real_, 3))
  }
  by_chance <- half_width(gaps[!is.na(gaps)], 0.95, if (is_pooled) length(true$groups) else 1)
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
gaps_by_replicate <- function(fits) {
  refits <- lapply(fits, bootstrap_fits, shift_resamples, fits[[1]]$seed)
  refits[[1]]$gamma - refits[[2]]$gamma
}

# The node of each rank in degree is drawn equally often on both sides.
gaps_by_rank <- function(fits) {
  sides <- lapply(lapply(fits, as_one_network), function(fit) {
    counts <- positive(fit$groups[[1]])
    list(degree = rev(counts$degree), rank = cumsum(rev(counts$count)), options = fit$options)
  })
  ranks <- sort(unique(c(sides[[1]]$rank, sides[[2]]$rank)))
  stretches <- list(degree = seq_along(ranks), count = diff(c(0, ranks)))
  refit_side <- function(side, drawn, seed) {
    degree <- side$degree[findInterval(ranks[drawn$degree], side$rank, left.open = TRUE) + 1]
    counts <- cpp_pool(list(list(degree = replace(degree, is.na(degree), 0), count = drawn$count)))
    cpp_fit(counts, side$options, seed)$gamma
  }
  c(bootstrap(stretches, shift_resamples, fits[[1]]$seed, function(drawn, i) {
    refit_side(sides[[1]], drawn, i) - refit_side(sides[[2]], drawn, i)
  }))
}

# Where 95% of single measurements fall, from runs with one replicate a group.
single_bounds <- function(singles, fitting) {
  gamma <- vapply(
    count_groups(singles, fitting$which, fitting$mode),
    function(counts) call_cpp(cpp_fit(counts, fitting$options, singles$seed))$gamma,
    0
  )
  found <- gamma[!is.na(gamma)]
  if (length(found) < max(2, length(gamma) / 2)) {
    return(c(NA_real_, NA_real_))
  }
  predict_next <- function(x) {
    mean(x) + c(-1, 1) * stats::qt(0.975, length(x) - 1) * stats::sd(x) * sqrt(1 + 1 / length(x))
  }
  if (all(found > 1)) 1 + exp(predict_next(log(found - 1))) else predict_next(found)
}
