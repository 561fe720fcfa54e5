#' Reproduce the paper
#'
#' Runs the scripts behind the figure vignettes, at the paper's sizes, and says
#' which of its claims hold. The scripts are in
#' `system.file("paper", package = "tracebias")`.
#'
#' Every exponent is fitted by `"mle"` on pooled replicates from `k_min = 10`.
#' An exponent `"agrees"` if it is within 0.15 of the paper's, which gives them
#' only roughly; the share of Figure 4 agrees if it is within a factor of two.
#'
#' @param dir A folder for `figure-1.png` to `figure-4.png`, `gamma-m.png` and
#'   `claims.csv`, or `NULL` to write nothing.
#' @inheritParams sample_network
#' @return A data frame with a row for each `claim`: the value in the `paper`;
#'   the one `measured`, with the `lower` and `upper` bounds of its 95%
#'   interval; that of `theory`, which for an exponent is the far tail's; the
#'   `verdict`; and for an exponent, the `limit` that fits approach as the network
#'   grows and the tail moves out.
#' @references Petermann, T. and De Los Rios, P. (2004). Exploration of
#'   scale-free networks: do we measure the real exponents?
#'   \doi{10.48550/arXiv.cond-mat/0401065}
#' @examples
#' \donttest{
#' reproduce_paper()
#' }
#' @export
reproduce_paper <- function(dir = NULL, seed = 1) {
  if (!is.null(dir)) {
    make_folder(check_string(dir, "dir"), "dir")
  }
  seed <- check_seed(seed)
  scripts <- c(paper_figures, "below")
  claims <- do.call(
    rbind,
    lapply(scripts, function(script) {
      result <- run_paper_script(script, seed)
      if (!is.null(dir) && script %in% paper_figures) {
        save_figure(result$figure, file.path(dir, paste0(script, ".png")))
      }
      result$claims
    })
  )
  if (!is.null(dir)) {
    write_atomically(file.path(dir, "claims.csv"), function(path) {
      utils::write.csv(claims, path, row.names = FALSE)
    })
  }
  claims
}

paper_figures <- c(paste0("figure-", 1:4), "gamma-m")

#' Redraw a figure of the paper
#'
#' Runs the script of one figure, perhaps with other settings.
#'
#' | `number` | Settings |
#' |---|---|
#' | 1 | `n`, `m`, `gamma`, `p`, `replicates` |
#' | 2 | `n`, `mean_degree`, `gamma`, `p`, `replicates` |
#' | 3, 4 | `n`, `threshold`, `p`, `replicates` |
#' | 5, the exponent against mp | `n`, `replicates`, and vectors `m` and `mp` |
#'
#' @param number The figure, from 1 to 5.
#' @param ...,n Settings to change, by name.
#' @inheritParams sample_network
#' @return A ggplot object.
#' @inherit reproduce_paper references
#' @examples
#' paper_figure(1, n = 2e4, p = 0.7, replicates = 100)
#' @export
paper_figure <- function(number, ..., n = NULL, seed = 1) {
  # As an argument of its own, `n` is not taken for short for `number`.
  changes <- with_extras(list(...), n = n)
  script <- paper_figures[check_whole(number, "number", 1, 5)]
  known <- names(paper_settings(script))
  for (name in setdiff(rlang::names2(changes), known)) {
    abort_argument("...", paste("settings named", toString(known)), name)
  }
  for (name in names(changes)) {
    value <- changes[[name]]
    if (!is.numeric(value) || length(value) == 0 || !all(is.finite(value) & value > 0)) {
      abort_argument(name, "a positive number", value)
    }
  }
  seed <- check_seed(seed)
  tryCatch(run_paper_script(script, seed, changes)$figure, tracebias_error = function(error) {
    abort(
      "The figure cannot be drawn with these settings; perhaps `n` is too small.",
      parent = error
    )
  })
}

paper_script <- function(name) {
  path <- system.file("paper", paste0(name, ".R"), package = "tracebias", mustWork = TRUE)
  parse(path, keep.source = FALSE)
}

# Each figure's script begins with `set <- with_changes(...)`.
paper_settings <- function(script) as.list(paper_script(script)[[1]][[3]])[-1]

# Drawn first, so that a device's warning does not count as a failed write.
save_figure <- function(figure, path) {
  drawn <- tempfile(fileext = ".png")
  on.exit(unlink(drawn))
  ggplot2::ggsave(drawn, figure, width = 5, height = 4.2, dpi = 360)
  write_atomically(path, function(draft) {
    if (!file.copy(drawn, draft) || file.size(draft) != file.size(drawn)) stop(short_write)
  })
}

# Each script leaves a `figure` and its `claims`. It sees only our exports, as
# it does when a user runs it.
run_paper_script <- function(script, seed, changes = list()) {
  exports <- mget(getNamespaceExports("tracebias"), topenv(), inherits = TRUE)
  scope <- list2env(c(exports, seed = seed, changes = list(changes)), parent = baseenv())
  eval(c(paper_script("common"), paper_script(script)), scope)
  scope
}
