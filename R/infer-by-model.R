# infer_exponent() with a model.

infer_by_model <- function(sample, model, seed) {
  if (!model$kind %in% c("ba", "zipf")) {
    abort("`model` must be model_ba() or model_zipf(), not ", format(model), ".")
  }
  counts <- positive(sample$counts)
  if (length(counts$degree) < 2) {
    abort_no_estimate(counts, check_fit_options())
  }
  # A search mostly takes two or three steps of about 200 data sets. To bound its cost,
  # each pools at most five networks.
  search <- function(simulator) search_model(simulator, model)
  found <- with_simulator(sample, model, seed, sets = 600, search, most_networks = 5)
  status <- judge_model_fit(found)
  fields <- list(
    gamma = if (status == "ok") found$model$gamma else NA_real_,
    closest = found$model$gamma,
    method = found$method,
    p_value = found$p_value,
    model = found$model,
    probe = sample$probe,
    counts = counts,
    fitted = found$fitted
  )
  new_estimate(
    fields,
    c("tracebias_model_inference", "tracebias_inference"),
    errors = found[c("index", "spread")],
    status = status,
    reason = explain_model_status(status, sample$probe)
  )
}

# An exponent that is known no better says nothing: most lie between 2 and 3.5.
widest_interval <- 1.5

judge_model_fit <- function(found) {
  bounds <- index_bounds(found, 0.95)
  is_inside <- bounds[1] < index_range[2] && bounds[2] > index_range[1]
  if (found$p_value <= 0.05) {
    "no fit"
  } else if (is_inside && diff(1 / bounds) <= widest_interval) {
    "ok"
  } else {
    "not identified"
  }
}

explain_model_status <- function(status, probe) {
  switch(
    status,
    "no fit" = paste(
      "The model does not fit: at no exponent does it reproduce the degrees seen.",
      misfit_advice(probe)
    ),
    "not identified" = {
      "The data cannot tell exponents apart, or point outside the range searched. Try no model."
    }
  )
}

# The higher index, which is the lower exponent, comes first. The spread is from
# about 100 simulations.
index_bounds <- function(errors, level) {
  errors$index + c(1, -1) * stats::qt((1 + level) / 2, 100) * errors$spread
}

#' @export
term_values.tracebias_model_inference <- function(x) c(gamma = x$gamma)

#' @export
term_bounds.tracebias_model_inference <- function(x, level, replicates = 200, seed = NULL) {
  bounds <- 1 + 1 / pmax(index_bounds(x$errors, level), 0)
  rbind(gamma = if (x$status == "ok") bounds else c(NA_real_, NA_real_))
}

#' @export
describe_inference.tracebias_model_inference <- function(x, bounds) {
  cause <- if (x$status == "no fit") {
    "since the model does not fit"
  } else {
    "since the data cannot tell"
  }
  c(
    paste("Recovered exponent: gamma =", describe_term(x$gamma, bounds, cause, 3)),
    paste0(
      paste0("By ", x$method, ", from ", show_count(round(sum(x$counts$count)), "degree")),
      if (!is.null(x$probe)) paste0(" seen by probe_", x$probe$kind, "()")
    ),
    paste0("Check of the fitted model: p = ", show_digits(x$p_value, 2))
  )
}

#' @export
plot_inference.tracebias_model_inference <- function(x) {
  fitted <- share_at_least(x$fitted, "Data")
  fitted$line <- rep("Fitted", nrow(fitted))
  closest <- sprintf("%s (%s)", show_exponent(x$closest), x$status)
  distribution_plot(share_at_least(x$counts, "Data"), fitted, at_least_label) +
    ggplot2::labs(subtitle = bquote("Closest model:" ~ gamma == .(closest)))
}
