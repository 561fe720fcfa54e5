# When a tail is too light to have an exponent. The estimators work in the tail index,
# 1 / (gamma - 1), which is 0 or less for a light tail.

# Past this exponent, no network is large enough to tell a power law from an
# exponential: a billion nodes would span one decade of degrees.
steepest_tail <- 10

# Sets `is_light`, and for such fits makes the exponent and all that depends on it NA.
# `band_error` is a further standard error of the index, where the degrees are recovered.
mark_light_tails <- function(fits, options, band_error = 0) {
  is_heavy <- if (uses_far_tail(options)) {
    far_tail_bounds(fits, 0.95, band_error)$upper < steepest_tail
  } else if (options$method %in% extreme_value_methods) {
    fits$index > pmax(normal_quantile(0.95) * fits$error_below, 1 / (steepest_tail - 1))
  } else {
    TRUE
  }
  fits$is_light <- fits$has_two_degrees & (is.na(is_heavy) | !is_heavy)
  for (field in law_fields) {
    fits[[field]][fits$is_light | is.nan(fits[[field]])] <- NA_real_
  }
  fits
}

explain_no_tail <- function(method) {
  reason <- if (method == "auto") {
    "there may be no heavy tail, since the largest degrees do not rule out an exponential one"
  } else {
    sprintf(
      "there may be no heavy tail, since the index by \"%s\" is not clearly above 0",
      method
    )
  }
  paste0(
    "No exponent: ",
    reason,
    ". See plot() of this fit. For a power law's exponent all the same, set `method = \"mle\"`."
  )
}
