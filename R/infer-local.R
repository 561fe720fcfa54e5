# One step of the search: simulates at an index and on both sides of it, and
# solves for where the mean of one statistic equals the data's.
solve_locally <- function(problem, observed, centre, step, by_likelihood) {
  sets <- Map(
    simulate_sets,
    list(problem),
    centre + c(-step, 0, step),
    c(side_sets, central_sets, side_sets)
  )
  summaries <- lapply(sets, summarise_sets, problem = problem)
  if (by_likelihood) {
    score <- score_function(problem, centre, step, unlist(sets, recursive = FALSE))
    summaries <- Map(
      function(rows, sets) cbind(rows, vapply(sets, score, 0) + 0 * rows[, 1]),
      summaries,
      sets
    )
    observed <- c(observed, score(problem$counts))
  }
  central <- stats::na.omit(summaries[[2]])
  found <- list(index = centre, spread = Inf, misfit = Inf, p_value = 0, fitted = pool(sets[[2]]))
  curve <- mean_curve(summaries)
  if (nrow(central) < 2 * ncol(central) + 2 || anyNA(curve)) {
    return(found)
  }
  # The floor keeps summaries that never vary from being infinitely precise.
  precision <- solve(stats::cov(central) + diag(5e-4^2, ncol(central)))

  # The combination of summaries that is most sensitive to the index.
  weights <- drop(precision %*% curve[, 2])
  line <- drop(weights %*% curve)
  offset <- solve_parabola(line, sum(observed * weights))
  if (is.finite(offset)) {
    slope <- min(abs(line[2]), abs(line[2] + 2 * line[3] * offset))
    # Weights that were fitted to these simulations flatter their spread.
    flattery <- (nrow(central) - 1) / (nrow(central) - ncol(central) - 1)
    noise <- sqrt(line[2] * (1 + 2 / nrow(central))) * flattery
    found[c("index", "spread")] <- list(centre + step * offset, step * noise / slope)
  }

  near <- if (is.finite(offset)) min(max(offset, -1.5), 1.5) else 0
  distance <- stats::mahalanobis(observed, drop(curve %*% near^(0:2)), precision, inverted = TRUE)
  usual <- held_out_distances(central, precision)
  # One freak simulation must not excuse any data.
  found$misfit <- distance / max(usual[-which.max(usual)], 3 * ncol(central))
  # Data that scatter more than usual say less about the index too.
  found$spread <- found$spread * sqrt(max(1, distance / ncol(central)))
  found$p_value <- (1 + sum(usual >= distance)) / (1 + length(usual))
  found
}

# For each column, the parabola through its means below, at and above the
# centre, as coefficients in units of the step. Differences are taken between
# data sets that share their random numbers.
mean_curve <- function(values) {
  shared <- values[[2]][seq_len(side_sets), , drop = FALSE]
  down <- colMeans(values[[1]] - shared, na.rm = TRUE)
  up <- colMeans(values[[3]] - shared, na.rm = TRUE)
  cbind(colMeans(values[[2]], na.rm = TRUE), (up - down) / 2, (up + down) / 2)
}

# The root nearest the centre, or the tangent's where the parabola misleads.
solve_parabola <- function(coefficients, target) {
  linear <- (target - coefficients[1]) / coefficients[2]
  bend <- 1 + 4 * linear * coefficients[3] / coefficients[2]
  if (isTRUE(bend > 0 && abs(linear) < 2)) 2 * linear / (1 + sqrt(bend)) else linear
}

# The mean slope of the log-likelihood, as a function of degree counts.
score_function <- function(problem, centre, step, sets) {
  degrees <- unique(unlist(lapply(c(sets, list(problem$counts)), `[[`, "degree")))
  slope <- log_probability(problem, centre + step / 10, degrees) -
    log_probability(problem, centre - step / 10, degrees)
  slope <- slope * 5 / step
  function(counts) stats::weighted.mean(slope[match(counts$degree, degrees)], counts$count)
}

# Each row's squared Mahalanobis distance from the others, by the
# Sherman-Morrison formula.
held_out_distances <- function(rows, precision) {
  n <- nrow(rows)
  inside <- stats::mahalanobis(rows, colMeans(rows), precision, inverted = TRUE)
  inside * n^2 * (n - 2) / ((n - 1)^3 * pmax(1 - n * inside / (n - 1)^2, 1e-9))
}
