# Wraps the user's fitness and kernel, if there are any, so that the core only
# ever receives valid numbers from them.
guard_functions <- function(x) {
  fitness <- x[["fitness"]]
  kernel <- x[["kernel"]]
  if (is.null(kernel)) {
    return(x)
  }
  x$fitness <- function(levels) call_vectorised("fitness", fitness, levels)
  x$kernel <- function(a, b) {
    probability <- call_kernel(kernel, a, b)
    check_symmetric(kernel, a, b, probability)
    probability
  }
  x
}

call_vectorised <- function(arg, f, ...) {
  values <- tryCatch(f(...), error = function(error) {
    abort("`", arg, "` failed when called on vectors: ", conditionMessage(error))
  })
  if (!(is.numeric(values) || is.logical(values)) || length(values) != length(..1)) {
    wanted <- paste("a vector of numbers with the length of its input,", length(..1))
    abort("`", arg, "` must return ", wanted, ", not ", show_value(values), ".")
  }
  if (anyNA(values)) {
    at <- which(is.na(values))[1]
    abort("`", arg, "` returned NA for ", show_inputs(at, ...), ".")
  }
  as.double(values)
}

show_inputs <- function(at, ...) {
  paste0("(", toString(lapply(list(...), function(x) show_digits(x[at], 6))), ")")
}

call_kernel <- function(kernel, a, b) {
  probability <- call_vectorised("kernel", kernel, a, b)
  if (min(probability) < 0 || max(probability) > 1) {
    at <- which(probability < 0 | probability > 1)[1]
    found <- paste(show_value(probability[at]), "for", show_inputs(at, a, b))
    abort("`kernel` must return probabilities in [0, 1], not ", found, ". Cap it with pmin().")
  }
  probability
}

# Swaps a spread of the pairs in each call.
check_symmetric <- function(kernel, a, b, probability) {
  at <- round(seq(1, length(a), length.out = min(length(a), 2000)))
  swapped <- call_kernel(kernel, b[at], a[at])
  differs <- abs(swapped - probability[at]) > 1e-8 * pmax(swapped, 1e-12)
  if (any(differs)) {
    abort(
      "`kernel` is not symmetric: swapping its arguments ",
      show_inputs(at[differs][1], a, b),
      " changes its value."
    )
  }
}
