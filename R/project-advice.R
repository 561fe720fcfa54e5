# What a projection says in words.

advise_on_sources <- function(outlook, half, gammas) {
  used <- outlook$used
  counts <- seq(used, outlook$most)
  edges <- expected_count(outlook, "edges", counts)
  enough <- counts[edges >= 1.5 * edges[1]][1]
  # Less than the default fit's own error on networks of this kind.
  settled_within <- 0.05
  partial <- sprintf(", of which %s saw under half of the usual", show_number(used - outlook$full))
  c(
    paste0(
      paste(show_count(round(edges[1]), "edge"), "seen from", show_count(used, "source")),
      if (outlook$full < used) partial,
      "."
    ),
    if (length(counts) > 1) {
      needed <- if (is.na(enough)) "more than the %s that can be projected" else "about %s in all"
      c(
        paste0("The next would add about ", show_count(round(edges[2] - edges[1]), "edge"), "."),
        sprintf(
          paste0("Half as many edges again would take ", needed, "."),
          show_count(min(enough, outlook$most, na.rm = TRUE), "source")
        )
      )
    },
    if (anyNA(gammas) || half == used) {
      "There is no exponent to follow: the sources are too few, or the tail is not heavy."
    } else {
      sprintf(
        "The measured exponent has %s: a line through its fits gives %s sources.",
        if (abs(diff(gammas)) < settled_within) "settled" else "not settled",
        paste(show_exponent(gammas, 2), "at", c(half, used), collapse = " and ")
      )
    }
  )
}

projection_limits <- function() {
  template <- "A projection needs %d full sources, and goes to %d times their number."
  sprintf(template, fewest_to_project, most_times_projected)
}

#' @export
print.tracebias_projection <- function(x, ...) {
  writeLines(as.character(c(attr(x, "advice"), attr(x, "reason"))))
  is_last_seen <- x$kind == "seen" & c(x$kind[-1], "") != "seen"
  shown <- sort(union(round(seq(1, nrow(x), length.out = min(nrow(x), 8))), which(is_last_seen)))
  print(as.data.frame(x)[shown, , drop = FALSE], digits = 3, row.names = FALSE)
  if (length(shown) < nrow(x)) {
    writeLines(paste0(
      "`lower` and `upper` bound the edges. as.data.frame() has all ",
      show_count(nrow(x), "row"),
      "."
    ))
  }
  invisible(x)
}
