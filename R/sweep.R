#' How far does the exponent move?
#'
#' Runs every model or network against every probe, and fits what was seen.
#' Each row is what [simulate_exploration()] gives with the same seed, so
#' neighbouring rows share their random numbers.
#'
#' @param x A model or network, or a list of them. The list's names label them.
#' @param probes A probe, or a list of them, in which `NULL` is no probe.
#' @inheritParams simulate_exploration
#' @param ... Passed to [fit_exponent()]: `method`, `k_min`, `k_max`, `which`.
#' @return A data frame with a row for each pair, and a
#'   [plot()][autoplot.tracebias_sweep] method. Its columns are:
#'
#'   * `network`, a label; the `model` and its parameters, with `model_p` and
#'     `model_threshold` for those that a probe may share; the `probe` and its
#'     parameters;
#'   * `gamma_true`: the model's exponent, or the same fit to all of a fixed
#'     network;
#'   * `gamma_measured`, with the `lower` and `upper` bounds of its 95% interval;
#'   * `gamma_predicted`, from [predict_exponent()];
#'   * `share_seen`: the mean share of nodes seen.
#'
#'   A value that does not exist is `NA`.
#' @inherit reproduce_paper references
#' @examples
#' probes <- lapply(c(0.4, 0.7, 1), probe_tree)
#' sweep <- sweep_exploration(model_ba(1e4), probes, replicates = 20, seed = 1)
#' sweep
#' plot(sweep)
#' @export
sweep_exploration <- function(
  x,
  probes,
  replicates = 100,
  seed = NULL,
  threads = NULL,
  checkpoint = NULL,
  ...
) {
  sources <- lapply(as_plain_list(x, "x", "a model or network"), check_source)
  probes <- lapply(as_plain_list(probes, "probes", "a probe"), check_optional_probe, "probes")
  fitting <- check_fitting(list(...))
  rlang::local_options(tracebias.threads = check_threads(threads))
  source_of <- rep(seq_along(sources), each = length(probes))
  settings <- unname(Map(
    function(source, probe) list(source = source, probe = probe),
    sources[source_of],
    probes
  ))
  runs <- run_study(settings, replicates, seed, threads, checkpoint)

  truths <- vapply(sources, true_exponent, 0, fitting, runs[[1]]$seed)
  rows <- with_ticks(0.1 * length(runs), function(tick) {
    Map(
      function(runs, label, truth) {
        tick(0.1)
        c(
          list(network = label),
          describe_setting(runs),
          gamma_true = truth,
          measure_runs(runs, fitting)
        )
      },
      runs,
      source_labels(sources)[source_of],
      unname(truths)[source_of]
    )
  })
  table <- bind_rows(
    rows,
    first = c(
      "network",
      "model",
      unlist(lapply(sources, function(x) names(model_columns(x)))),
      "probe"
    )
  )
  if (anyNA(table$gamma_measured)) {
    warn(
      "No finite estimate exists in ",
      show_count(sum(is.na(table$gamma_measured)), "row"),
      ", so `gamma_measured` is NA there."
    )
  }
  new_object(table, c("tracebias_sweep", "data.frame"))
}

as_plain_list <- function(x, arg, wanted) {
  if (missing(x) || identical(x, list())) {
    abort_argument(arg, paste0(wanted, ", or a list of them"), x)
  }
  if (is.list(x) && !is.object(x)) x else list(x)
}

# Checked before the work, so that a typing error cannot waste it.
check_fitting <- function(arguments) {
  known <- c("method", "k_min", "k_max", "which")
  given <- rlang::names2(arguments)
  if (!all(given %in% known) || anyDuplicated(given)) {
    abort("`...` can only hold these arguments of fit_exponent(), by name: ", toString(known), ".")
  }
  do.call(check_fit_options, arguments[given != "which"], quote = TRUE)
  check_which(arguments$which %||% "observed")
  arguments
}

try_fit <- function(x, fitting, seed) {
  tryCatch(
    do.call(fit_exponent, c(list(x, seed = seed), fitting)),
    tracebias_no_estimate = function(e) {
      NULL
    }
  )
}

true_exponent <- function(source, fitting, seed) {
  if (is_model(source)) {
    return(as.vector(predict_quietly("exponent", source, NULL)))
  }
  fitting$which <- NULL
  try_fit(source, fitting, seed)$gamma %||% NA_real_
}

measure_runs <- function(runs, fitting) {
  fit <- try_fit(runs, fitting, runs$seed)
  none <- c(NA_real_, NA_real_)
  bounds <- if (is.null(fit)) {
    none
  } else {
    tryCatch(suppressMessages(confint(fit)), tracebias_error = function(e) none)
  }
  observed <- (fitting$which %||% "observed") == "observed"
  list(
    gamma_measured = fit$gamma %||% NA_real_,
    lower = bounds[[1]],
    upper = bounds[[2]],
    gamma_predicted = if (is.null(runs$model) || !observed) {
      NA_real_
    } else {
      as.vector(predict_quietly("exponent", runs$model, runs$probe))
    },
    share_seen = mean(runs$nodes) / runs$n
  )
}
