# Every statistical test fails by chance with a probability of about 1e-4 or
# less for a new seed: 4.5 standard errors, or a p-value below 1e-4.

z_scores <- function(samples, expected) {
  samples <- rbind(samples)
  errors <- apply(samples, 1, stats::sd) / sqrt(ncol(samples))
  (rowMeans(samples) - expected) / pmax(errors, 1e-12)
}

# `samples` has a column for each independent replicate.
expect_mean <- function(samples, expected) {
  testthat::expect_lt(max(abs(z_scores(samples, expected))), 4.5)
}

expect_frequencies <- function(outcomes, probabilities) {
  testthat::expect_true(all(outcomes %in% names(probabilities)))
  observed <- table(factor(outcomes, names(probabilities)))
  testthat::expect_gt(stats::chisq.test(observed, p = probabilities)$p.value, 1e-4)
}

expect_relative <- function(actual, expected, tolerance) {
  testthat::expect_length(actual, length(expected))
  testthat::expect_lt(max(abs(actual / expected - 1)), tolerance)
}

# Counts of degrees from each of `cuts` up to the next, in each group of
# replicates. Groups are independent, though the nodes within one are not.
binned_groups <- function(runs, cuts, which = "observed") {
  vapply(
    runs[[which]],
    function(counts) {
      bins <- findInterval(counts$degree, cuts)
      vapply(seq_along(cuts), function(bin) sum(counts$count[bins == bin]), 0)
    },
    numeric(length(cuts))
  )
}

# The p-value of the worst bin, times the number of bins.
prediction_p_value <- function(runs, cuts, model = runs$model, probe = runs$probe) {
  k <- seq(0, max(cuts) - 1)
  law <- predict_degrees(model, probe, k)$probability
  expected <- c(tapply(law, findInterval(k, cuts), sum), 1 - sum(law))
  counts <- binned_groups(runs, cuts)
  z <- z_scores(counts - outer(expected, colSums(counts)), 0)
  2 * length(z) * stats::pt(-max(abs(z)), ncol(counts) - 1)
}

expect_predicted <- function(runs, cuts, ...) {
  testthat::expect_gt(prediction_p_value(runs, cuts, ...), 1e-4)
}

expect_same_degrees <- function(a, b, cuts, which = "observed") {
  z <- z_scores(binned_groups(a, cuts, which) - binned_groups(b, cuts, which), 0)
  testthat::expect_gt(2 * length(z) * stats::pt(-max(abs(z)), length(a$observed) - 1), 1e-4)
}

# As simulate_exploration(), but with no fast path.
simulate_plainly <- function(model, probe, replicates, seed) {
  setting <- list(source = model, probe = probe)
  study <- list(settings = list(setting), seed = seed, groups = 25)
  piece <- run_piece(list(setting = 1, first = 0, size = replicates), study, 2, fast = FALSE)
  new_runs(setting, seed, list(piece$result))
}

# By R's own sampler, cut at a degree that so few draws never reach.
draw_power_law <- function(n, gamma) sample.int(1e5, n, TRUE, seq_len(1e5)^-gamma)

degrees_a <- rep(c(1, 2, 3, 4, 6, 9, 20), c(60, 18, 8, 5, 4, 3, 2))
