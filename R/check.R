# Each check returns the value in the form that the core expects.

is_number <- function(x) {
  !missing(x) && is.numeric(x) && !is.object(x) && length(x) == 1 && !is.na(x)
}

show_range <- function(min, max) {
  paste("from", show_number(min), "to", show_number(max))
}

check_number <- function(x, arg, min, max) {
  if (!is_number(x) || x < min || x > max) {
    abort_argument(arg, paste("a number", show_range(min, max)), x)
  }
  as.double(x)
}

check_probability <- function(x, arg = "p") check_number(x, arg, 0, 1)

check_above <- function(x, arg, min, max) {
  if (!is_number(x) || x <= min || x > max) {
    wanted <- paste("a number above", show_number(min), "and at most", show_number(max))
    abort_argument(arg, wanted, x)
  }
  as.double(x)
}

check_whole <- function(x, arg, min, max) {
  if (!is_number(x) || x < min || x > max || x != round(x)) {
    abort_argument(arg, paste("a whole number", show_range(min, max)), x)
  }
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
  if (!isTRUE(x) && !isFALSE(x)) {
    abort_argument(arg, "TRUE or FALSE", x)
  }
  isTRUE(x)
}

check_string <- function(x, arg) {
  if (missing(x) || !rlang::is_string(x) || !validEnc(x) || !nchar(x, "bytes") %in% 1:4000) {
    abort_argument(arg, "a single valid string of 1 to 4,000 bytes", x)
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

abort_damaged <- function(arg) {
  abort("`", arg, "` was edited or damaged. Make it again.")
}
