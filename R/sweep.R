#' How far does the exponent move?
#'
#' Runs every model or network against every probe, and fits what was seen.
#' Each row is what [simulate_exploration()] gives with the same seed, so
#' neighbouring rows share their random numbers.
#'
#' @section The shift:
#' As in [infer_exponent()], `shift` is a fit to the degrees seen, less the same fit to
#' the true ones. But two fits that each choose their tail can differ only because `k_min`
#' jumped. So `shift` is not `gamma_measured - gamma_true`: it compares tails that hold
#' the same share of the nodes with an edge, that of the fit to the true degrees
#' or enough for 100 nodes. The default method is replaced by `"mle"` for this.
#' It is averaged over tails from half to twice as large, and its interval allows
#' for their spread and for chance.
#'
#' Pooled networks from a model do not need that under the default method, which
#' is then fitted to both sides. Where the true degrees were never drawn, the
#' model's exponent stands in for their fit.
#'
#' @param x A model or network, or a list of them. The list's names label them.
#' @param probes A probe, or a list of them, in which `NULL` is no probe.
#' @inheritParams simulate_exploration
#' @param ... Passed to [fit_exponent()]: `method`, `k_min`, `k_max`, `which`,
#'   `mode`.
#' @return A data frame with a row for each pair, and a
#'   [plot()][autoplot.tracebias_sweep] method. Its columns are:
#'
#'   * `network`, a label; the `model` and its parameters, with `model_p` and
#'     `model_threshold` for those that a probe may share; the `probe` and its
#'     parameters;
#'   * `gamma_true`: the model's exponent, or the same fit to all of a fixed
#'     network, with its 95% interval from `true_lower` to `true_upper`;
#'   * `gamma_measured`, with the `lower` and `upper` bounds of its 95% interval,
#'     and its `k_min`;
#'   * `single_lower` and `single_upper`: where 95% of single measurements fall,
#'     judged from the first 25 replicates;
#'   * `shift`, measured less true, with `shift_lower` and `shift_upper`;
#'   * `gamma_predicted`, from [predict_exponent()];
#'   * `share_seen` and `edges_seen`: the mean shares of nodes and edges seen.
#'
#'   A value that does not exist is `NA`. `rbind()` joins any sweeps.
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
  fitting <- check_fitting(list(...))
  sources <- lapply(as_plain_list(x, "x", "a model or network"), check_source, fitting$mode)
  probes <- lapply(as_plain_list(probes, "probes", "a probe"), check_optional_probe, "probes")
  rlang::local_options(tracebias.threads = check_threads(threads))
  source_of <- rep(seq_along(sources), each = length(probes))
  settings <- unname(Map(
    function(source, probe) list(source = source, probe = probe),
    sources[source_of],
    probes
  ))
  runs <- run_study(settings, replicates, seed, threads, checkpoint)
  singles <- single_runs(runs, settings, threads, checkpoint)

  truths <- lapply(sources, describe_truth, fitting, runs[[1]]$seed)
  rows <- with_ticks(0.1 * length(runs), function(tick) {
    Map(
      function(runs, singles, source, label, truth) {
        tick(0.1)
        c(
          list(network = label),
          describe_setting(runs),
          truth,
          measure_runs(runs_in_mode(runs, fitting$mode), fitting, truth$gamma_true),
          named_bounds("single_", single_bounds(singles, fitting)),
          edges_seen = mean(runs$edges) / true_edges(runs, source)
        )
      },
      runs,
      singles,
      sources[source_of],
      source_labels(sources)[source_of],
      truths[source_of]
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
      "`gamma_measured` is NA in ",
      show_count(sum(is.na(table$gamma_measured)), "row"),
      ", where what was seen has no heavy tail or too few degrees. ",
      "To see why, plot() what simulate_exploration() gives there."
    )
  }
  table
}

# Checked before the work, so that a typing error cannot waste it.
check_fitting <- function(arguments) {
  known <- c("method", "k_min", "k_max", "which", "mode")
  given <- rlang::names2(arguments)
  if (!all(given %in% known) || anyDuplicated(given)) {
    abort("`...` can only hold these arguments of fit_exponent(), by name: ", toString(known), ".")
  }
  list(
    options = do.call(check_fit_options, arguments[!given %in% c("which", "mode")], quote = TRUE),
    which = check_which(arguments$which %||% "observed"),
    mode = check_mode(arguments$mode %||% "all")
  )
}

# The first replicates again, so few that each has a group to itself.
single_runs <- function(runs, settings, threads, checkpoint) {
  if (length(runs[[1]]$nodes) <= most_groups) {
    return(runs)
  }
  folder <- if (!is.null(checkpoint)) file.path(checkpoint, ".singles")
  run_study(settings, most_groups, runs[[1]]$seed, threads, folder)
}

named_bounds <- function(prefix, bounds) {
  rlang::set_names(as.list(bounds), paste0(prefix, c("lower", "upper")))
}

describe_truth <- function(source, fitting, seed) {
  if (is_model(source)) {
    return(list(gamma_true = exponent_in_mode(source, NULL, fitting$mode)))
  }
  fit <- try_fit(new_table(network_counts(source, fitting$mode)), fitting$options, "observed", seed)
  c(gamma_true = fit$gamma, named_bounds("true_", try_bounds(fit, seed)))
}

# Every node of a directed model has the same few links out.
exponent_in_mode <- function(model, probe, mode) {
  if (is_directed(model) && mode == "out") {
    NA_real_
  } else {
    c(predict_quietly("exponent", model, probe))
  }
}

true_edges <- function(runs, source) {
  if (!has_counts(runs, "true")) {
    return(call_cpp(cpp_expected_edges(source)))
  }
  counts <- pool(runs$true)
  sum(counts$degree * counts$count) / 2 / length(runs$nodes)
}

measure_runs <- function(runs, fitting, gamma_true) {
  fit <- try_fit(runs, fitting$options, fitting$which, runs$seed)
  bounds <- try_bounds(fit, runs$seed)
  shift <- if (has_counts(runs, "true")) {
    shift_of_runs(fit, try_fit(runs, fitting$options, "true", runs$seed))
  } else {
    c(fit$gamma %||% NA, bounds) - gamma_true
  }
  c(
    gamma_measured = fit$gamma,
    named_bounds("", bounds),
    k_min = fit$k_min,
    shift = shift[1],
    named_bounds("shift_", shift[-1]),
    gamma_predicted = if (!is.null(runs$model) && fitting$which == "observed") {
      exponent_in_mode(runs$model, runs$probe, fitting$mode)
    },
    share_seen = mean(runs$nodes) / runs$n
  )
}

# Where 95% of single measurements fall, from runs with one replicate a group.
single_bounds <- function(singles, fitting) {
  groups <- count_groups(singles, fitting$which, fitting$mode)
  gamma <- fit_tables(groups, fitting$options, singles$seed)$gamma
  found <- gamma[!is.na(gamma)]
  if (length(found) < max(2, length(gamma) / 2)) {
    return(c(NA_real_, NA_real_))
  }
  predict_next <- function(x) {
    mean(x) + c(-1, 1) * stats::qt(0.975, length(x) - 1) * stats::sd(x) * sqrt(1 + 1 / length(x))
  }
  if (all(found > 1)) 1 + exp(predict_next(log(found - 1))) else predict_next(found)
}
