#' @export
print.tracebias_fit <- function(x, ...) {
  fit <- check_fit(x, "x")
  counts <- pool(fit$groups)
  zeros <- sum(counts$count[counts$degree == 0])
  print_lines(
    x,
    sprintf("Power-law fit by \"%s\": %s", fit$method, describe_exponent(fit)),
    if (fit$status == "ok") c(describe_tail(fit, positive(counts)), describe_disagreement(fit)),
    if (zeros > 0) paste(show_count(zeros, "zero"), if (zeros == 1) "was" else "were", "left out")
  )
}

describe_exponent <- function(fit) {
  if (fit$status != "ok") {
    return("no exponent, for want of a heavy tail")
  }
  paste("gamma =", show_estimate(fit$gamma, if (uses_far_tail(fit$options)) confint(fit)))
}

describe_tail <- function(fit, counts) {
  span <- log(range(counts$degree))
  used <- (min(span[2], log(fit$k_max)) - max(span[1], log(fit$k_min))) / diff(span)
  c(
    sprintf(
      "Tail: %s %sdegrees, from k_min = %s%s; KS distance %s",
      show_share(fit$n_tail, sum(counts$count)),
      if (is.null(fit[["mode"]])) "" else paste0(fit$mode, "-"),
      show_number(fit$k_min),
      if (is.finite(fit$k_max)) paste(" to k_max =", show_number(fit$k_max)) else "",
      show_digits(fit$ks, 3)
    ),
    if (!uses_far_tail(fit$options)) {
      shares <- show_percent(c(fit$n_tail / sum(counts$count), used))
      sprintf("It uses %s of the data and %s of their logarithmic range", shares[1], shares[2])
    }
  )
}

describe_disagreement <- function(fit) {
  if (!uses_far_tail(fit$options) || is_recovered_fit(fit)) {
    return(NULL)
  }
  standard <- refit_with(fit, method = "mle")
  if (isTRUE(prod(confint(fit) - standard$gamma) > 0)) {
    found <- paste(show_exponent(standard$gamma), "from k_min =", show_number(standard$k_min))
    sprintf("The standard fit, \"mle\", disagrees: it gives %s. See plot(view = \"cutoff\")", found)
  }
}
