# Numbers are shown with a decimal point in every locale, since commas group
# their digits and separate their lists.
with_point <- function(text) chartr(",", ".", text)

show_digits <- function(x, digits) {
  with_point(vapply(x, format, "", digits = digits, USE.NAMES = FALSE))
}

show_value <- function(x) {
  if (is.null(x)) {
    "NULL"
  } else if (is.object(x) || !is.atomic(x)) {
    paste0("an object of class <", class(x)[1], ">")
  } else if (length(x) != 1) {
    paste0("a vector of ", length(x), " ", class(x[0]), " values")
  } else if (is.character(x)) {
    show_text(x)
  } else {
    show_digits(x, 15)
  }
}

show_text <- function(x) {
  x <- encodeString(x, quote = "\"")
  ifelse(nchar(x) > 200, paste0(substr(x, 1, 200), "..."), x)
}

show_range <- function(min, max) paste("from", show_number(min), "to", show_number(max))

show_share <- function(part, all) paste(show_number(round(part)), "of", show_number(round(all)))

show_count <- function(x, noun) {
  paste0(show_number(x), " ", noun, if (x != 1) "s")
}

show_exponent <- function(x, digits = 3) with_point(sprintf("%.*f", digits, x))

show_estimate <- function(estimate, bounds = NULL, digits = 3) {
  shown <- show_exponent(c(estimate, bounds), digits)
  if (is.null(bounds)) {
    shown
  } else {
    paste0(shown[1], " (95% interval ", shown[2], " to ", shown[3], ")")
  }
}

show_percent <- function(share) paste0(show_digits(100 * share, 2), "%")

print_lines <- function(x, ...) {
  writeLines(c(...))
  invisible(x)
}
