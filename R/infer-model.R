# infer_exponent() with a model. The core works in the index 1 / (gamma - 1).

infer_by_model <- function(sample, model, seed) {
  if (!model$kind %in% c("ba", "zipf")) {
    abort("`model` must be model_ba() or model_zipf(), not ", format(model), ".")
  }
  counts <- positive(sample$counts)
  if (length(counts$degree) < 2) {
    abort_no_estimate(counts, check_fit_options())
  }
  others <- intersect("mean_degree", names(model))
  # A search mostly takes two or three steps.
  found <- with_simulations(sample, model, seed, 600, function(job) cpp_fit_model(job, others))
  closest <- 1 + 1 / found$index
  model[c("gamma", others)] <- c(closest, found$others)
  status <- judge_model_fit(found)
  list(
    gamma = if (status == "ok") closest else NA_real_,
    status = status,
    closest = closest,
    method = if (found$uses_likelihood) "likelihood" else "simulation",
    p_value = found$p_value,
    index = found$index,
    spread = found$spread,
    model = model,
    probe = sample$probe,
    counts = counts,
    fitted = found$fitted
  )
}

# Each data set pools as many networks as the user's, up to 5 to bound the cost.
pooled_networks <- function(sample) if (sample$is_modelled) min(sample$replicates, 5) else 1

# An exponent that is known no better says nothing: most lie between 2 and 3.5.
widest_interval <- 1.5

# Calls work(job), which draws about so many data sets like the sample.
with_simulations <- function(sample, model, seed, sets, work) {
  if (sample$mode != "all") {
    abort("With a model, `mode` must be \"all\".")
  }
  if (sample$is_directed && !is_directed(model)) {
    abort("`model` must be directed, as `x` is. Or drop directions with as_network(x, FALSE).")
  }
  if (max(0, sample$probe[["sources"]], sample$probe[["targets"]]) > model$n) {
    abort("`model` must have at least as many nodes as the probe has sources and targets.")
  }
  counts <- positive(sample$counts)
  # A number may name a start in the model, as its oldest node. Lists of nodes are
  # the user's own, unless they come with runs of a model.
  probe <- sample$probe
  named <- unlist(steps_of(probe)[[1]][c("from", "to")])
  if (is.character(named) || any(named > model$n) || (length(named) > 1 && !sample$is_modelled)) {
    probe <- without_names(probe, model$n)
  }
  job <- list(
    counts = list(degree = counts$degree, count = round(counts$count * sample$replicates)),
    replicates = sample$replicates,
    pooled = pooled_networks(sample),
    model = source_for_core(model),
    probe = probe_for_core(probe, model),
    seed = check_seed(seed),
    threads = check_threads()
  )
  seconds <- estimate_seconds(list(source = model, probe = probe)) * job$pooled
  with_ticks(sets * seconds, function(tick) {
    call_cpp(work(c(job, report = function(done) tick(done * seconds))))
  })
}

judge_model_fit <- function(found) {
  bounds <- index_bounds(found, 0.95)
  is_inside <- bounds[1] < found$range[2] && bounds[2] > found$range[1]
  if (found$p_value <= 0.05) {
    "no fit"
  } else if (is_inside && diff(1 / bounds) <= widest_interval) {
    "ok"
  } else {
    "not identified"
  }
}

# The higher index, which is the lower exponent, comes first. The spread is from
# about 100 simulations.
index_bounds <- function(found, level) {
  found$index + c(1, -1) * stats::qt((1 + level) / 2, 100) * found$spread
}

model_bounds <- function(inference, level) {
  if (inference$status == "ok") 1 + 1 / pmax(index_bounds(inference, level), 0) else c(NA_real_, NA)
}

describe_model_fit <- function(x) {
  c(
    paste0(
      "By ",
      x$method,
      ", from ",
      show_count(round(sum(x$counts$count)), "degree"),
      if (!is.null(x$probe)) paste0(" seen by probe_", x$probe$kind, "()")
    ),
    paste0("Check of the fitted model: p = ", show_digits(x$p_value, 2))
  )
}
