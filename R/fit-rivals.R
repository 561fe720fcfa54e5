#' @rdname test_power_law
#' @export
compare_tails <- function(fit) {
  fit <- fit_to_test(fit)
  options <- check_fit_options("mle", fit$k_min, fit$k_max)
  law <- c(fit_tables(fit$groups, options), k_max = fit$k_max)
  if (is.na(law$gamma)) {
    abort_no_estimate(fit$groups[[1]], options)
  }
  tail <- counts_between(fit$groups[[1]], law$k_min, law$k_max)
  own <- call_cpp(cpp_power_law(law, tail$degree))$log_probability
  rivals <- rival_laws(tail, law)
  tests <- lapply(unname(rivals), function(rival) {
    test <- if (isTRUE(rival$is_nested)) likelihood_ratio_test else vuong_test
    test(own - fit_rival(rival, tail, law), tail$count)
  })
  rows <- c(list(rival = names(rivals)), do.call(Map, c(c, tests)))
  better <- ifelse(rows$log_ratio > 0, "power law", rows$rival)
  new_table(c(rows, list(favoured = ifelse(rows$p_value < 0.05, better, "neither"))))
}

# Both tests take the power law's log probability less the rival's, for each degree.
vuong_test <- function(gaps, count) {
  ratio <- sum(count * gaps)
  spread <- sqrt(sum(count * (gaps - ratio / sum(count))^2))
  # A rival that has turned into the power law differs from it only by rounding errors.
  z <- if (isTRUE(spread > 0.01)) ratio / spread else 0
  list(log_ratio = ratio, statistic = z, p_value = 2 * stats::pnorm(-abs(z)), nested = FALSE)
}

# A cut-off of 0 is on the boundary, but the usual halving of the chi-squared tail
# needs a finite variance, which a power law may lack.
likelihood_ratio_test <- function(gaps, count) {
  deviance <- -2 * sum(count * gaps)
  deviance <- if (isTRUE(deviance > 1e-4)) deviance else 0
  p_value <- stats::pchisq(deviance, 1, lower.tail = FALSE)
  list(log_ratio = -deviance / 2, statistic = deviance, p_value = p_value, nested = TRUE)
}

# The log probability of each degree of the tail, at the rival's likeliest parameters.
fit_rival <- function(rival, tail, range) {
  log_probability <- function(at) {
    rival$log_point(at, tail$degree) - rival$log_mass(at, range$k_min, range$k_max)
  }
  log_probability(maximise(log_probability, tail$count, rival$start, rival$lower, rival$upper))
}

# Each rival has, up to one constant, the log probability of single degrees and of a
# range, for its parameters `at`. Those with two are written so that the power law is
# their limit as the second goes to its lower bound, where the optimiser can follow.
rival_laws <- function(tail, law) {
  edge <- law$k_min - 0.5
  mean <- stats::weighted.mean(tail$degree, tail$count)
  # The continuous estimate of gamma - 1.
  pareto_shape <- 1 / stats::weighted.mean(log(tail$degree / edge), tail$count)
  rate <- function(at) exp(at[2]) / max(tail$degree)
  # The cut-off's first parameter is its slope at the mean, which hardly depends on the rate.
  gamma <- function(at) at[1] - rate(at) * mean
  list(
    "log-normal" = rounded_law(c(0.5, -0.5), c(-Inf, -7), function(at, x) {
      z <- at[1] / exp(at[2]) + exp(at[2]) * pareto_shape * log(x / edge)
      stats::pnorm(z, lower.tail = FALSE, log.p = TRUE)
    }),
    exponential = rounded_law(log(mean - edge), -Inf, function(at, x) -(x - edge) / exp(at)),
    Poisson = list(
      start = log(mean),
      log_point = function(at, k) stats::dpois(k, exp(at), log = TRUE),
      log_mass = function(at, low, high) {
        above <- stats::ppois(c(low - 1, high), exp(at), lower.tail = FALSE, log.p = TRUE)
        log_difference(above[1], above[2])
      }
    ),
    "stretched exponential" = rounded_law(c(-0.2, -1.5), c(-Inf, -14), function(at, x) {
      power <- pareto_shape * exp(at[2])
      -pareto_shape * exp(at[1]) * expm1(power * log(x / edge)) / power
    }),
    "power law with cut-off" = list(
      # Its likelihood is flat near the power law, so a second start is near the exponential.
      start = list(
        c(law$gamma, -1),
        c(mean / (mean - edge), log(max(tail$degree) / (mean - edge)))
      ),
      lower = c(-Inf, -20),
      upper = c(Inf, 40),
      log_point = function(at, k) -gamma(at) * log(k) - rate(at) * k,
      log_mass = function(at, low, high) log_cut_off_mass(gamma(at), rate(at), low, high),
      is_nested = TRUE
    )
  )
}

# A continuous law, rounded to the nearest whole number.
rounded_law <- function(start, lower, log_survival) {
  log_mass <- function(at, low, high) {
    log_difference(log_survival(at, low - 0.5), log_survival(at, high + 0.5))
  }
  list(
    start = start,
    lower = lower,
    log_point = function(at, k) log_mass(at, k, k),
    log_mass = log_mass
  )
}

# The sum of k^-gamma exp(-rate k): the first terms one by one, the rest as an integral.
log_cut_off_mass <- function(gamma, rate, low, high) {
  log_term <- function(k) -gamma * log(k) - rate * k
  last <- min(high, low + 199)
  # Terms are summed relative to the largest.
  top <- max(log_term(c(low, min(high, max(low, -gamma / rate)))))
  integral_from <- function(x) {
    if (x == Inf) {
      0
    } else {
      exp((1 - gamma) * log(x) + cpp_log_exponential_integral(gamma, rate * x) - top)
    }
  }
  rest <- if (last < high) integral_from(last + 0.5) - integral_from(high + 0.5) else 0
  top + log(sum(exp(log_term(low:last) - top)) + max(0, rest))
}
