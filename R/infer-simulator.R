# Data sets like the user's, and the summaries by which they are compared. Both
# infer_exponent() with a model and test_model() use them. A data set has the positive
# degrees of some `networks`, pooled.

# Calls work(simulator), which will draw about so many `sets`. The simulator has the
# user's `data`, the `probe`, and draw(model, sets). Each set pools as many networks as
# the user's, up to `most_networks`.
with_simulator <- function(sample, model, seed, sets, work, most_networks = Inf) {
  probe <- probe_on_model(sample, model)
  core_probe <- probe_for_core(probe, model)
  seed <- check_seed(seed)
  threads <- check_threads()
  networks <- if (sample$is_from_model) min(sample$replicates, most_networks) else 1
  seconds <- estimate_seconds(list(source = model, probe = probe)) * networks
  data <- c(positive(sample$counts), networks = sample$replicates)
  data$count <- round(data$count * sample$replicates)
  with_ticks(sets * seconds, function(tick) {
    # The same number of sets always has the same random numbers.
    draw <- function(model, sets) {
      # Replicate r goes to set r %% sets, so the first must be a multiple of `sets`.
      first <- first_unused_replicate %/% sets * sets
      source <- source_for_core(model)
      runs <- call_cpp(cpp_simulate(
        source,
        core_probe,
        seed,
        first,
        sets * networks,
        sets,
        threads,
        TRUE
      ))
      tick(sets * seconds)
      lapply(runs$observed, function(counts) c(positive(counts), networks = networks))
    }
    work(list(data = data, probe = probe, draw = draw))
  })
}

# Far beyond the replicates that the user's own data may have come from.
first_unused_replicate <- 6e11

probe_on_model <- function(sample, model) {
  if (sample$mode != "all") {
    abort("With a model, `mode` must be \"all\".")
  }
  if (sample$is_directed && !is_directed(model)) {
    abort("`model` must be directed, as `x` is. Or drop directions with as_network(x, FALSE).")
  }
  if (fewest_nodes(sample$probe) > model$n) {
    abort("`model` must have at least as many nodes as the probe has sources and targets.")
  }
  # A number may name a start in the model, as its oldest node. Lists of nodes are
  # the user's own, unless they come with runs of a model.
  named <- named_nodes(steps_of(sample$probe)[[1]])
  are_foreign <- is.character(named) ||
    any(named > model$n) ||
    (length(named) > 1 && !sample$is_from_model)
  if (are_foreign) without_names(sample$probe, model$n) else sample$probe
}

# The highest degree that so many nodes reach, or 1.
degree_of_top <- function(counts, nodes) max(1, counts$degree[count_at_least(counts) >= nodes])

# Returns a function from data sets to a matrix of summaries, with a column for each. An
# exploration that died out says nothing about data that did not, so its column is NA.
# `score` is a function of degree, whose mean is one more summary.
summariser <- function(data, simulated = list(), score = NULL) {
  all <- c(list(data), simulated)
  counts <- pool(all)
  # Each cut has ten or more nodes of a network on either side, so its share is about normal.
  ten_each <- 10 * sum(vapply(all, `[[`, 0, "networks"))
  lowest <- degree_of_top(counts, sum(counts$count) - ten_each) + 1
  cuts <- spread_degrees(lowest, max(lowest, degree_of_top(counts, ten_each)), 6)
  size <- function(set) sum(set$count) / set$networks
  summarise <- function(set) {
    if (size(set) < size(data) / 100) {
      return(rep(NA_real_, 3 + length(cuts) + !is.null(score)))
    }
    mean_of <- function(f) sum(set$count * f(set$degree)) / sum(set$count)
    c(
      log(c(size(set), degree_of_top(set, set$networks))),
      mean_of(log),
      asin(sqrt(share_reaching(set, cuts))),
      if (!is.null(score)) mean_of(score)
    )
  }
  function(sets) do.call(cbind, lapply(sets, summarise))
}

survivors <- function(summaries) summaries[, !is.na(summaries[1, ]), drop = FALSE]

# Returns a function that puts differences of summaries in units in which those of these
# data sets are independent, with variance 1.
whitener <- function(summaries) {
  # A summary that never varies must not be infinitely precise.
  root <- chol(stats::cov(t(summaries)) + diag(5e-4^2, nrow(summaries)))
  function(differences) backsolve(root, differences, transpose = TRUE)
}

# Ranks the data's squared Mahalanobis distance among the simulations'. All are treated
# alike, so under the model every rank is equally likely. Differences along the columns
# of `fitted` do not count, since a fit of the parameters would take them up.
rank_distance <- function(observed, simulated, fitted = NULL) {
  all <- cbind(observed, simulated)
  whiten <- whitener(all)
  gaps <- whiten(all - rowMeans(all))
  if (!is.null(fitted)) {
    gaps <- qr.resid(qr(whiten(fitted)), gaps)
  }
  distances <- colSums(gaps^2)
  list(distance = distances[[1]], p_value = mean(distances >= distances[[1]] - 1e-9))
}
