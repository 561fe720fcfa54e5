# Maximum likelihood on a table of counts, for the laws other than the power law.

# The parameters `at` that make sum(count * log_probability(at)) largest. `start` is one
# set of them, or a list of sets to try.
maximise <- function(log_probability, count, start, lower = NULL, upper = NULL) {
  loss <- function(at) {
    value <- if (all(is.finite(at))) -sum(count * log_probability(at)) / sum(count) else Inf
    if (is.finite(value)) value else Inf
  }
  climb <- function(at) stats::nlminb(at, loss, lower = lower %||% -Inf, upper = upper %||% Inf)
  found <- lapply(if (is.list(start)) start else list(start), climb)
  found[[which.min(vapply(found, `[[`, 0, "objective"))]]$par
}

# log(exp(larger) - exp(smaller)), without overflow.
log_difference <- function(larger, smaller) larger + log(-expm1(pmin.int(smaller - larger, 0)))
