# Indirect inference: the parameters whose simulations, all with the same random numbers,
# best match the summaries of the data. A point is the index 1 / (gamma - 1), in which
# summaries are nearly linear, and then the log of the mean degree if the model has one.
#
# Every point that is tried costs dozens of simulated networks. So the search takes a few
# Gauss-Newton steps, which also give the standard error, where optim() would take
# dozens of steps and give none.

# This is gamma from 8 down to 2.05.
index_range <- 1 / c(7, 1.05)

# The range of the steps over which slopes are measured.
difference_steps <- c(0.02, 0.15)

search_model <- function(simulator, model) {
  others <- intersect("mean_degree", names(model))
  model_at <- function(point) {
    replace(model, c("gamma", others), c(1 + 1 / point[1], exp(point[-1])))
  }
  draw <- function(point, sets) simulator$draw(model_at(point), sets)
  log_law <- function(point, degrees) limit_log_law(model_at(point), simulator$probe, degrees)
  grid <- lapply(
    seq(index_range[1], index_range[2], length.out = 17),
    c,
    log(as.double(model[others]))
  )

  likeliest <- likeliest_point(grid, simulator$data, log_law)
  point <- likeliest %||% nearest_point(grid[c(TRUE, FALSE)], simulator$data, draw)
  steps <- rep(difference_steps[1], length(point))
  spread <- Inf
  for (move in 1:7) {
    steps[1] <- min(steps[1], point[1] - 0.05, 0.99 - point[1])
    local <- linearise_model(point, steps, simulator$data, draw, log_law)
    if (is.null(local$change)) {
      break
    }
    moved <- point + clamp(local$change, c(-0.25, 0.25))
    moved[1] <- clamp(moved[1], index_range)
    next_steps <- clamp(2 * local$standard_errors, difference_steps)
    is_settled <- all(
      abs(moved - point) <= pmax(2 * local$standard_errors, 0.002),
      next_steps < 2 * steps
    )
    point <- moved
    steps <- next_steps
    if (is_settled) {
      spread <- local$standard_errors[1]
      break
    }
  }
  list(
    model = model_at(point),
    index = point[1],
    spread = spread,
    p_value = local$p_value,
    fitted = local$fitted,
    method = if (is.null(likeliest)) "simulation" else "likelihood"
  )
}

# The log probability of positive degrees in a very large network, or NULL if no formula
# can serve as a likelihood.
limit_log_law <- function(model, probe, degrees) {
  law <- c(predict_quietly("likelihood", replace(model, "n", max_nodes), probe, c(0, degrees)))
  if (!is.na(law[2])) log(pmax(law[-1], 1e-30, na.rm = TRUE) / (1 - max(0, law[1], na.rm = TRUE)))
}

likeliest_point <- function(grid, data, log_law) {
  likelihoods <- vapply(
    grid,
    function(point) sum((log_law(point, data$degree) %||% NA) * data$count),
    0
  )
  if (!all(is.na(likelihoods))) grid[[which.max(likelihoods)]]
}

# Summaries are all of order 1, so a plain distance serves for a first guess. The second,
# the largest degree, is too noisy for that.
nearest_point <- function(grid, data, draw) {
  summarise <- summariser(data)
  distance <- function(point) {
    gaps <- summarise(draw(point, 4)) - c(summarise(list(data)))
    min(Inf, colSums(gaps[-2, , drop = FALSE]^2), na.rm = TRUE)
  }
  distances <- vapply(grid, distance, 0)
  if (all(distances == Inf)) replace(grid[[1]], 1, 0.5) else grid[[which.min(distances)]]
}

# Simulates at a point and to both sides of it. Gives the `fitted` degrees, the `p_value`
# of the model's check and, unless too many simulations died out, the Gauss-Newton
# `change` of the point with its `standard_errors`.
linearise_model <- function(point, steps, data, draw, log_law) {
  # Enough for the covariance of ten summaries, and for p-values down to 0.01.
  central_sets <- draw(point, 120)
  moved <- function(i, by) replace(point, i, point[i] + by)
  side <- function(sign) lapply(seq_along(point), function(i) draw(moved(i, sign * steps[i]), 24))
  below <- side(-1)
  above <- side(1)

  # The slope of the log-likelihood in the index is the summary that says most.
  degrees <- pool(c(list(data), central_sets, unlist(c(below, above), recursive = FALSE)))$degree
  score <- (log_law(moved(1, 0.003), degrees) - log_law(moved(1, -0.003), degrees)) / 0.006
  summarise <- summariser(
    data,
    central_sets,
    if (length(score) > 0) function(k) score[match(k, degrees)]
  )

  observed <- c(summarise(list(data)))
  central <- survivors(summarise(central_sets))
  difference <- function(i) rowMeans(survivors(summarise(above[[i]]) - summarise(below[[i]])))
  jacobian <- vapply(seq_along(point), function(i) difference(i) / (2 * steps[i]), observed)
  local <- list(fitted = pool(central_sets), p_value = 0)
  if (ncol(central) < 3 * length(observed) || anyNA(jacobian)) {
    return(local)
  }
  local$p_value <- rank_distance(observed, central, jacobian)$p_value
  whiten <- whitener(central)
  regression <- qr(whiten(jacobian))
  if (regression$rank < length(point)) {
    return(local)
  }
  # Weights that were fitted to these simulations understate their spread.
  sets <- ncol(central)
  inflation <- sqrt(1 + 2 / sets) * (sets - 1) / (sets - nrow(central) - 1)
  local$standard_errors <- inflation * sqrt(diag(chol2inv(qr.R(regression))))
  local$change <- c(qr.coef(regression, whiten(observed - rowMeans(central))))
  local
}
