# infer_exponent() with no model: one estimator, fitted to the degrees as they were seen
# and as they are recovered.

infer_by_recovery <- function(x, sample, seed, k_min) {
  options <- check_fit_options(if (is.null(k_min)) "auto" else "mle", k_min)
  recovered <- recover_sample(sample, seed)
  true <- if (recovered$status == "ok") fit_quietly(recovered, options)
  seen <- if (is_runs(x)) runs_in_mode(x, sample$mode) else new_table(sample$counts)
  measured <- try_fit(seen, options, "observed", 1)
  fields <- list(
    gamma = true$gamma %||% NA_real_,
    method = "recovery",
    measured = measured$gamma %||% NA_real_,
    shift = shift_between(measured, true),
    probe = sample$probe,
    recovered = recovered,
    fits = list(gamma = true, measured = measured)
  )
  new_estimate(
    fields,
    c("tracebias_recovery_inference", "tracebias_inference"),
    status = true$status %||% recovered$status,
    reason = if (is.null(true)) {
      recovered$reason
    } else if (true$status != "ok") {
      no_true_tail
    }
  )
}

no_true_tail <- paste(
  "No exponent: the recovered distribution has no heavy tail, or this sample cannot",
  "rule out a light one. See plot() of this result, or set `k_min` to fit from that degree."
)

#' @export
term_values.tracebias_recovery_inference <- function(x) {
  c(gamma = x$gamma, measured = x$measured, shift = x$shift)
}

# The errors of the two fits are taken as independent, which is cautious.
#' @export
term_bounds.tracebias_recovery_inference <- function(x, level, replicates = 200, seed = NULL) {
  true <- try_bounds(x$fits$gamma, seed %||% 1, level, replicates)
  measured <- try_bounds(x$fits$measured, seed %||% 1, level, replicates)
  margins <- margins_of_difference(x$measured, measured, x$gamma, true)
  rbind(gamma = true, measured, shift = x$shift + c(-1, 1) * margins)
}

#' @export
describe_inference.tracebias_recovery_inference <- function(x, bounds) {
  causes <- c(
    "no tail" = "for want of a heavy tail",
    "no fit" = "since the data contradict the probe",
    "not identified" = "since this kind of sample cannot tell"
  )
  line <- function(label, term, status = x$status) {
    paste(label, describe_term(x[[term]], bounds[term, ], causes[[status]], 2))
  }
  c(
    line("Measured exponent: ", "measured", "no tail"),
    line("Recovered exponent:", "gamma"),
    if (!is.na(x$shift)) line("Due to the method: ", "shift"),
    if (isTRUE(prod(bounds["shift", ]) < 0)) "That interval holds 0: the method may have no share.",
    if (x$recovered$status == "ok") {
      strwrap(describe_assumptions(x$recovered), getOption("width"), exdent = 2)
    }
  )
}

#' @export
plot_inference.tracebias_recovery_inference <- function(x) {
  shown <- ifelse(is.na(c(x$measured, x$gamma)), "none", show_exponent(c(x$measured, x$gamma), 2))
  if (x$recovered$status != "ok") {
    return(autoplot(x$recovered))
  }
  subtitle <- paste0("Exponent: ", shown[1], " measured, ", shown[2], " recovered")
  autoplot(x$recovered) + ggplot2::labs(subtitle = subtitle)
}
