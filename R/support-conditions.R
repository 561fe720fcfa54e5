# Messages are pasted, never interpolated, so users' text stays text.

abort <- function(..., class = NULL, parent = NULL) {
  rlang::abort(
    paste0(...),
    class = c(class, "tracebias_error"),
    call = entry_call(),
    parent = parent
  )
}

# With the first of these reasons, if there is any.
abort_if <- function(reasons) if (length(reasons) > 0) abort(reasons[[1]])

warn <- function(...) rlang::warn(paste0(...), class = "tracebias_warning")

inform <- function(...) rlang::inform(paste0(...), class = "tracebias_message")

report_notes <- function(notes) if (length(notes) > 0) inform(paste(notes, collapse = " "))

# The call by which the user entered the package.
entry_call <- function() {
  for (frame in seq_len(sys.nframe())) {
    if (identical(environment(sys.function(frame)), topenv())) {
      return(sys.call(frame))
    }
  }
}

abort_argument <- function(arg, wanted, value) {
  given <- if (missing(value)) "missing" else show_value(value)
  abort("`", arg, "` must be ", wanted, ", not ", given, ".")
}

# Evaluates a call into C++ under the memory limit. Whatever fails there, such
# as an allocation, becomes one of our errors.
call_cpp <- function(call) {
  cpp_set_memory_limit(memory_limit())
  withCallingHandlers(call, error = function(error) {
    if (inherits(error, "std::bad_alloc")) {
      abort("The system ran out of memory. See ?tracebias_limits.")
    }
    # The core's exceptions have our class too, but not yet the user's call.
    if (!inherits(error, "rlang_error") || !inherits(error, "tracebias_error")) {
      abort(conditionMessage(error))
    }
  })
}

require_package <- function(package, purpose) {
  if (!requireNamespace(package, quietly = TRUE)) {
    abort(purpose, " needs the ", package, " package. Please install it.")
  }
}
