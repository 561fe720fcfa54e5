# The random graph that shows as many edges through the probe as the sample has,
# and as many nodes unless its size is known. Newton's method finds the logarithms
# of its mean degree and size, from simulations that share their random numbers.
matching_random_graph <- function(sample, seed) {
  free <- if (is.null(sample$n)) 1:2 else 1
  log_sizes <- function(counts, replicates = 1) {
    counts <- positive(counts)
    log1p(c(sum(counts$degree * counts$count), sum(counts$count)) / replicates)
  }
  wanted <- log_sizes(sample$counts)
  fewest <- max(2, sample$probe[["sources"]], sample$probe[["targets"]])
  model_at <- function(point) {
    n <- max(fewest, round(exp(point[2])))
    model_er(n, signif(min(1, exp(point[1]) / (n - 1)), 4))
  }
  gap_at <- function(point) {
    model <- model_at(point)
    probe <- if (!is.null(sample$probe)) without_names(sample$probe, model$n)
    (log_sizes(degree_counts(simulate_exploration(model, probe, 8, seed)), 8) - wanted)[free]
  }
  # With 3 edges a node, a search does not die out.
  point <- c(max(log(3), wanted[1] - wanted[2]), log(sample$n %||% exp(wanted[2])))
  # Several times the simulations' own noise. A last step takes up the rest.
  tolerance <- 2 * exp(-wanted[2] / 2)
  for (round in 1:12) {
    gap <- gap_at(point)
    slopes <- matrix(
      vapply(free, function(i) gap_at(point + 0.2 * (1:2 == i)) - gap, gap) / 0.2,
      max(free)
    )
    # In a tree, edges follow nodes whatever the density.
    if (abs(det(slopes)) < 0.01) {
      break
    }
    change <- -solve(slopes, gap)
    point[free] <- point[free] + change / max(1, abs(change))
    if (max(abs(gap)) < max(0.01, tolerance)) {
      return(model_at(point))
    }
  }
  abort("`model` must be given: through this probe, the edges seen do not settle a random graph.")
}
