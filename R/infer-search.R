# The search behind infer_exponent(). It works in the tail index
# 1 / (gamma - 1), in which summaries of degrees are nearly linear.

to_gamma <- function(index) 1 + 1 / index
index_range <- 1 / (c(8, 2.05) - 1)
central_sets <- 100
side_sets <- 30

new_problem <- function(counts, replicates, networks, model, probe, seed) {
  # Shares are taken at degrees that leave at least 15 nodes above.
  above <- count_at_least(counts) / replicates
  highest <- max(counts$degree[2], counts$degree[above >= 15])
  cuts <- spread_degrees(counts$degree[2], highest, 6)
  list(
    counts = counts,
    replicates = replicates,
    pooled = min(networks, 5),
    model = model,
    probe = probe,
    seed = seed,
    cuts = cuts
  )
}

model_at <- function(problem, index) {
  problem$model$gamma <- to_gamma(index)
  problem$model
}

simulate_sets <- function(problem, index, sets) {
  setting <- list(source = model_at(problem, index), probe = problem$probe)
  study <- list(settings = list(setting), seed = problem$seed, groups = sets)
  # Far from the replicates that the user's data may have come from, and a
  # multiple of each number of sets, so that the first set is always the same.
  piece <- list(setting = 1, first = 6e11, size = sets * problem$pooled)
  groups <- run_piece(piece, study, check_threads())$result$observed
  problem$tick(sets)
  lapply(groups, positive)
}

summarise_degrees <- function(counts, replicates, cuts) {
  size <- sum(counts$count)
  shares <- vapply(cuts, function(k) sum(counts$count[counts$degree >= k]), 0) / size
  # The degree that about one node a replicate reaches.
  largest <- max(1, counts$degree[count_at_least(counts) >= replicates])
  c(
    log(size / replicates),
    log(largest),
    sum(counts$count * log(counts$degree)) / size,
    asin(sqrt(shares))
  )
}

# A row a data set. A start that died out says nothing about data that did not.
summarise_sets <- function(problem, sets) {
  rows <- t(vapply(
    sets,
    summarise_degrees,
    numeric(3 + length(problem$cuts)),
    problem$pooled,
    problem$cuts
  ))
  rows[rows[, 1] < log(sum(problem$counts$count) / problem$replicates / 100), ] <- NA
  rows
}

# Of a positive degree; NA where there is no formula.
log_probability <- function(problem, index, degrees) {
  p <- predict_quietly("degrees", model_at(problem, index), problem$probe, c(0, degrees))
  log(pmax(p[-1], 1e-300)) - log1p(-p[1])
}

likeliest_index <- function(problem) {
  counts <- problem$counts
  likelihood <- function(index) {
    max(-1e300, sum(counts$count * log_probability(problem, index, counts$degree)), na.rm = TRUE)
  }
  grid <- seq(index_range[1], index_range[2], length.out = 9)
  values <- vapply(grid, likelihood, 0)
  if (all(values == -1e300)) {
    return(NA)
  }
  around <- grid[pmin(pmax(which.max(values) + c(-1, 1), 1), length(grid))]
  stats::optimize(likelihood, around, maximum = TRUE, tol = 1e-3)$maximum
}

# A first guess, from a few simulations across the whole range.
nearest_index <- function(problem, observed) {
  grid <- seq(index_range[1], index_range[2], length.out = 9)
  summaries <- lapply(grid, function(index) {
    summarise_sets(problem, simulate_sets(problem, index, 8))
  })
  by_column <- function(f) {
    vapply(summaries, function(rows) apply(rows, 2, f, na.rm = TRUE), observed)
  }
  centres <- by_column(stats::median)
  spreads <- pmax(apply(by_column(stats::sd), 1, stats::median, na.rm = TRUE), 1e-3, na.rm = TRUE)
  usable <- !is.na(colSums(centres))
  if (sum(usable) < 2) {
    return(c(grid[usable], 0.5)[[1]])
  }
  fine <- seq(min(grid[usable]), max(grid[usable]), by = 0.005)
  curves <- apply(centres[, usable], 1, function(values) {
    stats::approx(grid[usable], values, fine)$y
  })
  fine[which.min(colSums(((t(curves) - observed) / spreads)^2))]
}

solve_problem <- function(problem) {
  observed <- summarise_degrees(problem$counts, problem$replicates, problem$cuts)
  index <- likeliest_index(problem)
  by_likelihood <- !is.na(index)
  if (!by_likelihood) {
    index <- nearest_index(problem, observed)
  }
  step <- 0.03
  for (attempt in 1:4) {
    centre <- min(max(index, index_range[1]), index_range[2])
    # The sides must stay at exponents that exist.
    step <- min(step, centre - 0.05, 0.99 - centre)
    found <- solve_locally(problem, observed, centre, step, by_likelihood)
    index <- found$index
    settled <- abs(index - centre) <= 1.5 * step && (found$spread <= step || attempt > 1)
    if (settled || !is.finite(found$spread) || (centre %in% index_range && attempt > 1)) {
      break
    }
    step <- min(max(2 * found$spread, 0.03), 0.15)
  }
  if (abs(index - centre) > 1.5 * step) {
    found$spread <- Inf
  }
  found$index <- min(max(index, index_range[1]), index_range[2])
  c(found, method = if (by_likelihood) "likelihood" else "simulation")
}
