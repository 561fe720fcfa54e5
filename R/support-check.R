# Each check returns the value in the form that the core expects.

is_number <- function(x) {
  !missing(x) && is.numeric(x) && !is.object(x) && length(x) == 1 && !is.na(x)
}

# Runs one of rlang's checks, so that its error has our class and the user's call.
check_with <- function(check, x, arg, ...) {
  if (!missing(x) && is.character(x) && !all(validEnc(x))) {
    abort("`", arg, "` has text that is not valid in its encoding: ", show_value(x), ".")
  }
  check(x, ..., arg = arg, call = entry_call(), class = "tracebias_error")
}

check_number <- function(x, arg, min, max) {
  # rlang would let Inf pass whatever the range.
  check_with(rlang::check_number_decimal, x, arg, min = min, max = max, allow_infinite = max == Inf)
  as.double(x)
}

check_probability <- function(x, arg = "p") check_number(x, arg, 0, 1)

check_above <- function(x, arg, min, max) {
  if (is_number(x) && x <= min) {
    abort_argument(arg, paste("a number above", show_number(min)), x)
  }
  check_number(x, arg, min, max)
}

check_whole <- function(x, arg, min, max) {
  check_with(rlang::check_number_whole, x, arg, min = as.double(min), max = as.double(max))
  as.double(x)
}

check_whole_numbers <- function(x, arg) {
  if (missing(x) || !is.numeric(x) || is.object(x) || length(x) == 0) {
    abort_argument(arg, "a vector of whole numbers", x)
  }
  at <- cpp_first_non_count(x)
  if (at > 0) {
    template <- "`%s` must hold whole numbers from 0 up, but element %s is %s."
    value <- x[[at]]
    abort(
      sprintf(template, arg, show_number(at), show_value(value)),
      if (isTRUE(value < 0)) " A negative value cannot be a degree or a count.",
      if (isTRUE(value > 0 && value != round(value))) {
        " Continuous data and proportions are not supported."
      }
    )
  }
  x
}

check_flag <- function(x, arg) {
  check_with(rlang::check_bool, x, arg)
  isTRUE(x)
}

check_string <- function(x, arg) {
  check_with(rlang::check_string, x, arg, allow_empty = FALSE)
  if (nchar(x, "bytes") > 4000) {
    abort_argument(arg, "text of at most 4,000 bytes", x)
  }
  as.vector(x)
}

check_choice <- function(x, arg, choices) {
  if (identical(x, choices)) {
    return(choices[[1]])
  }
  if (!rlang::is_string(x, choices)) {
    abort_argument(arg, paste("one of", toString(show_text(choices))), x)
  }
  as.vector(x)
}

check_function <- function(x, arg) {
  if (missing(x) || !is.function(x)) {
    abort_argument(arg, "a function", x)
  }
  x
}

check_seed <- function(seed) {
  if (is.null(seed)) {
    return(floor(runif(1) * 2^32))
  }
  check_whole(seed, "seed", -1e15, 1e15)
}

check_no_dots <- function(...) {
  if (...length() > 0) {
    name <- c(...names(), "")[[1]]
    abort(
      "There is no argument ",
      if (nzchar(name)) paste0("`", name, "`") else "in that place",
      "."
    )
  }
}

check_level <- function(level, arg = "level") check_number(level, arg, 0.01, 0.9999)

as_plain_list <- function(x, arg, wanted) {
  if (missing(x) || identical(x, list())) {
    abort_argument(arg, paste0(wanted, ", or a list of them"), x)
  }
  if (is.list(x) && !is.object(x)) x else list(x)
}
