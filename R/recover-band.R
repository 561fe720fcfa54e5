# The errors of a recovered distribution, and the band that they make. They are of two
# kinds, and each is a list of independent changes of one standard error:
#
# * `deviations` change the log of the number of nodes in each bin of degree. The bins
#   begin at the degrees `first`. A formula gives these.
# * `stretches` change the log of the degree at each of the `stretch_levels`, which are
#   shares of the nodes that reach it. Trials on stand-ins give these.
#
# `terms` has the standard errors of the logs of the mean degree and the size.

stretch_levels <- stats::plogis(seq(3, -5, by = -0.5))

# Errors on real networks are so many times those on stand-ins. bench/band.R gives it.
stand_in_factor <- 1.5
# Nearly all real networks are closer to their stand-ins. Beyond it, errors grow in proportion.
usual_misfit <- 0.3

recovery_errors <- function(found, sample) {
  errors <- if (length(found$trials) > 0) {
    errors_of_trials(found, stand_in_factor * max(1, found$misfit / usual_misfit))
  } else {
    errors_of_formula(found$counts, found$bin_starts, found$deviations)
  }
  if (!is.null(sample$n)) {
    errors$terms[["n"]] <- 0
  }
  if (found$mean_degree_error > 0) {
    errors$terms[["mean_degree"]] <- sqrt(found$mean_degree_error^2 + errors$terms[["n"]]^2)
  }
  errors
}

errors_of_formula <- function(counts, first, deviations) {
  errors <- list(first = first, deviations = deviations)
  changes <- deviation_matrix(counts, errors)
  relative_change <- function(weights) c(weights %*% changes) / sum(weights)
  of_size <- relative_change(counts$count)
  of_mean <- relative_change(counts$count * counts$degree) - of_size
  c(errors, list(terms = c(mean_degree = sqrt(sum(of_mean^2)), n = sqrt(sum(of_size^2)))))
}

# A row for each degree of `counts`, and a column for each deviation.
deviation_matrix <- function(counts, errors) {
  if (length(errors$deviations) == 0) {
    return(matrix(0, length(counts$degree), 0))
  }
  bins <- pmin(findInterval(counts$degree, errors$first), length(errors$deviations[[1]]))
  # A bin that is all but empty can have a huge deviation.
  clamp(do.call(cbind, errors$deviations), c(-4, 4))[bins, , drop = FALSE]
}

# The errors of the trials are not centred, so that they include the method's bias.
errors_of_trials <- function(found, factor) {
  trials <- found$trials
  # The nodes taken to have no edge may instead form parts that the probe could not reach.
  isolation <- log(found$n / sum(found$counts$count))
  describe <- function(counts) {
    nodes <- sum(counts$count)
    c(
      log(sum(counts$degree * counts$count) / nodes),
      log(nodes),
      log_quantiles(counts, stretch_levels)
    )
  }
  gaps <- vapply(
    trials,
    function(x) describe(x$truth) - describe(x$estimate),
    c(0, 0, stretch_levels)
  )
  weights <- vapply(trials, `[[`, 0, "weight")
  gaps <- factor * t(gaps) * sqrt(weights / sum(weights))
  # Principal components make the errors independent.
  components <- svd(gaps[, -(1:2), drop = FALSE], nu = 0)
  list(
    stretches = lapply(seq_along(components$d), function(i) components$d[i] * components$v[, i]),
    terms = c(
      mean_degree = sqrt(sum(c(gaps[, 1], isolation / normal_quantile(0.95))^2)),
      n = sqrt(sum(gaps[, 2]^2))
    )
  )
}

# The next two take each degree as spread evenly from k - 0.5 to k + 0.5, and are inverses.

log_quantiles <- function(counts, levels) {
  reaching <- count_at_least(counts)
  i <- findInterval(-levels * reaching[1], -reaching)
  log(counts$degree[i] - 0.5 + (reaching[i] - levels * reaching[1]) / counts$count[i])
}

share_above <- function(counts, x) {
  i <- pmax(1, findInterval(x, counts$degree - 0.5))
  passed <- clamp(x - counts$degree[i] + 0.5, c(0, 1))
  pmax(0, count_at_least(counts)[i] - passed * counts$count[i]) / sum(counts$count)
}

# The shares that reach `degrees`, once the distribution is stretched.
stretched_shares <- function(counts, degrees, stretch) {
  edges <- log(degrees - 0.5)
  at <- log_quantiles(counts, stretch_levels)
  moved <- cummax(at + stretch) + 1e-9 * seq_along(at)
  origin <- edges - stats::approx(moved, moved - at, edges, rule = 2)$y
  replace(share_above(counts, exp(origin)), degrees == 1, 1)
}

# Every degree up to 100, and then at most 5% apart.
degrees_to_show <- function(highest) {
  degrees <- as.double(1:100)
  while ((last <- degrees[length(degrees)]) < highest) {
    degrees <- c(degrees, ceiling(1.05 * last) - 1)
  }
  degrees
}

# The share with each degree or more, and its 95% band. No fewer nodes can reach a degree
# than were `seen` to, if that is given.
recovered_curve <- function(counts, errors, seen = NULL) {
  degrees <- degrees_to_show(max(counts$degree))
  at_least <- share_reaching(counts, degrees)
  z <- normal_quantile(0.95)
  bound <- if (is.null(errors$stretches)) {
    deviated_bound(counts, degrees, errors, z)
  } else {
    stretched_bound(counts, degrees, errors, z)
  }
  lower <- pmin(at_least, bound(-1))
  upper <- pmax(at_least, bound(1))
  if (!is.null(seen)) {
    most_nodes <- sum(counts$count) * exp(z * errors$terms[["n"]])
    # At the last degree that each row stands for, so that the bound holds between rows too.
    known <- share_reaching(seen, c(degrees[-1] - 1, Inf)) * sum(seen$count)
    lower <- pmax(lower, pmin(at_least, known / most_nodes))
  }
  list(
    degree = degrees,
    at_least = at_least,
    lower = rev(cummax(rev(lower))),
    upper = cummin(upper)
  )
}

# The next two return a function from a side, -1 or 1, to that bound on the shares.

stretched_bound <- function(counts, degrees, errors, z) {
  spread <- sqrt(Reduce(`+`, lapply(errors$stretches, `^`, 2)))
  function(side) {
    shares <- stretched_shares(counts, degrees, side * z * spread)
    # The trials say nothing of the few nodes past the outermost level.
    replace(shares, side > 0 & shares > stretch_levels[1], 1)
  }
}

# The error is normal on a scale that is logarithmic for small shares, and on which a share
# of 1 can be reached.
deviated_bound <- function(counts, degrees, errors, z) {
  share <- share_reaching(counts, degrees)
  changes <- counts$count / sum(counts$count) * deviation_matrix(counts, errors)
  above <- outer(degrees, counts$degree, `<=`) %*% changes
  error <- sqrt(rowSums((above - outer(share, colSums(changes)))^2))
  is_open <- share > 0 & share < 1
  function(side) {
    root <- sqrt(1 - share[is_open])
    moved <- atanh(root) - side * z * error[is_open] / (2 * share[is_open] * root)
    replace(share, is_open, 1 / cosh(pmax(0, moved))^2)
  }
}

# The standard error that the band gives to a statistic, by the delta method.
# statistic(tables) has a value for each table of counts.
band_errors <- function(recovered, statistic) {
  counts <- recovered$counts
  changes <- deviation_matrix(counts, recovered$errors)
  degrees <- spread_degrees(1, 5 * max(counts$degree), 1500)
  moved_by <- function(step) {
    deviated <- lapply(seq_len(ncol(changes)), function(i) {
      list(degree = counts$degree, count = counts$count * exp(step * changes[, i]))
    })
    stretched <- lapply(recovered$errors$stretches, function(stretch) {
      shares <- cummin(stretched_shares(counts, degrees, step * stretch))
      pool(list(list(degree = degrees, count = -diff(c(shares, 0)) * sum(counts$count))))
    })
    statistic(c(deviated, stretched))
  }
  sqrt(sum((moved_by(0.5) - moved_by(-0.5))^2))
}
