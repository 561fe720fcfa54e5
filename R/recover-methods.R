# What a recovered distribution answers.

is_recovered <- function(x) inherits(x, "tracebias_recovered")

check_recovered <- function(x, arg = "x") {
  check_object(x, arg, "tracebias_recovered", "a result of recover_degrees()")
}

#' @export
term_values.tracebias_recovered <- function(x) c(mean_degree = x$mean_degree, n = x$n)

#' @export
term_bounds.tracebias_recovered <- function(x, level, replicates = 200, seed = NULL) {
  factor <- exp(normal_quantile(level) * x$errors$terms)
  lower <- term_values(x) / factor
  lower[["n"]] <- max(lower[["n"]], sum(x$seen$count))
  cbind(lower, term_values(x) * factor)
}

#' @rdname recover_degrees
#' @export
as.data.frame.tracebias_recovered <- function(x, ...) new_table(check_recovered(x)$curve)

#' @export
tidy.tracebias_recovered <- function(x, ...) as.data.frame(x)

#' @export
glance.tracebias_recovered <- function(x, ...) {
  new_table(unclass(check_recovered(x))[c("method", "status", "mean_degree", "n")])
}

#' @export
summary.tracebias_recovered <- function(object, ...) object

#' @rdname recover_degrees
#' @export
augment.tracebias_recovered <- function(x, ...) {
  check_no_dots(...)
  x <- check_recovered(x)
  nodes <- x[["nodes"]]
  if (is.null(nodes$seen)) {
    abort(
      "`x` has no single nodes: it was recovered from a table of counts or from runs, or saved ",
      "before version 0.3.0. Recover it from edges, or from a degree for each node."
    )
  }
  key <- function(table) table$seen + (table$class %||% 0) * 2 * max_recovered_degree
  rows <- match(key(nodes), key(x$guesses))
  guess <- function(column) as.double(x$guesses[[column]])[rows]
  new_table(list(
    node = nodes[["names"]] %||% seq_along(nodes$seen),
    seen = nodes$seen,
    degree = guess("degree"),
    lower = guess("lower"),
    upper = guess("upper")
  ))
}

#' @export
print.tracebias_recovered <- function(x, ...) {
  recovered <- check_recovered(x)
  nodes <- show_count(round(sum(recovered$seen$count)), "node")
  origin <- paste(nodes, "with an edge, seen by", format(recovered$probe))
  lines <- if (recovered$status == "ok") {
    c(paste("Recovered by", recovered$method, "from", origin), describe_recovery(recovered))
  } else {
    c(paste0("Not recovered (", recovered$status, ") from ", origin), recovered$reason)
  }
  print_lines(x, strwrap(lines, getOption("width"), exdent = 2))
}

describe_recovery <- function(x) {
  bounds <- confint(x)
  with_bounds <- function(term, show) {
    shown <- vapply(c(x[[term]], bounds[term, ]), show, "")
    if (shown[2] == shown[3]) {
      shown[1]
    } else {
      sprintf("%s (95%% interval %s to %s)", shown[1], shown[2], shown[3])
    }
  }
  mean_of <- function(counts) show_digits(sum(counts$degree * counts$count) / sum(counts$count), 3)
  size_from <- c(given = "as given", probe = "as the probe implies", estimate = "estimated")
  half_width <- largest_half_width(x$curve)
  c(
    paste0(
      "Nodes: ",
      with_bounds("n", function(n) show_number(round(n))),
      ", ",
      size_from[[x$size_from]]
    ),
    paste("Mean degree:", with_bounds("mean_degree", function(k) show_digits(k, 3))),
    sprintf(
      "Mean over the nodes with an edge: %s recovered, %s seen",
      mean_of(x$counts),
      mean_of(x$seen)
    ),
    if (half_width > 1e-9) {
      sprintf(
        "Each share with a degree or more is known to within %s, at 95%%",
        show_digits(half_width, 2)
      )
    },
    describe_assumptions(x),
    if (half_width > 0.1) {
      paste0(
        "The sample leaves much open. What would narrow the band: ",
        better_measurement(x$probe),
        if (x$size_from == "estimate") "; and `n`",
        "."
      )
    }
  )
}

describe_assumptions <- function(x) {
  all <- c(
    "the probe is as described",
    assumptions(x$probe),
    if (x$method == "simulation") "the network is like some of the generated ones"
  )
  paste0("Assumes that ", paste(unique(all), collapse = "; "), ".")
}
