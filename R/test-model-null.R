# The random graph that shows as many edges through the probe as the sample has,
# and as many nodes unless its size is fixed. Newton's method finds the logarithms
# of its mean degree and size, from simulations that share their random numbers.
matching_random_graph <- function(sample, seed) {
  # What a search sees says too little of the density, so a true graph would fail.
  kinds <- unlist(lapply(steps_of(sample$probe), `[[`, "kind"))
  if (!all(kinds %in% c("edges", "nodes", "screen"))) {
    abort("`model` must be given, such as model_er(), unless `probe` is a screen, edges or nodes.")
  }
  # The number of nodes drawn is luck, which must not be put down to the density.
  free <- if (is.null(sample$n) || "nodes" %in% kinds) 1:2 else 1
  log_sizes <- function(counts, replicates = 1) {
    counts <- positive(counts)
    log1p(c(sum(counts$degree * counts$count), sum(counts$count)) / replicates)
  }
  wanted <- log_sizes(sample$counts)
  model_at <- function(point) {
    n <- max(2, round(exp(point[2])))
    model_er(n, signif(min(1, exp(point[1]) / (n - 1)), 4))
  }
  gap_at <- function(point) {
    model <- model_at(point)
    probe <- if (!is.null(sample$probe)) without_names(sample$probe, model$n)
    (log_sizes(degree_counts(simulate_exploration(model, probe, 8, seed)), 8) - wanted)[free]
  }
  point <- c(wanted[1] - wanted[2], log(sample$n %||% exp(wanted[2])))
  # Several times the simulations' own noise. A last step takes up the rest.
  tolerance <- 2 * exp(-wanted[2] / 2)
  for (round in 1:20) {
    gap <- gap_at(point)
    slopes <- matrix(
      vapply(free, function(i) gap_at(point + 0.2 * (1:2 == i)) - gap, gap) / 0.2,
      max(free)
    )
    # Where hardly a node shows two edges, the slopes say nothing.
    is_clear <- abs(det(slopes)) > 0.01
    change <- if (is_clear) -solve(slopes, gap) else -sign(gap)
    point[free] <- point[free] + change / max(1, abs(change))
    if (is_clear && max(abs(gap)) < max(0.01, tolerance)) {
      return(model_at(point))
    }
  }
  abort("`model` must be given: so few edges a node do not settle a random graph.")
}
