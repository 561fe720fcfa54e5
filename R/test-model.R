#' Could this model have given my degrees?
#'
#' Simulates a model through a probe, and asks whether your degrees stand out.
#' Use it to see whether your method could have made a random graph look as your
#' data do.
#'
#' Each data set is reduced to its number of nodes with an edge, its largest
#' degree, its mean log degree, and the shares above up to six degrees. The
#' p-value ranks your data's distance from the centre among the simulations', so
#' it is uniform if the model is true. If you fitted the model to the same data,
#' it errs on the large side. Explorations that die out, at under 1% of your
#' nodes, are left out. A model that passes is not thereby proved.
#'
#' @inheritParams recover_degrees
#' @param model Any model, with all its parameters. For a screen, or a sample of
#'   edges or nodes, `NULL` is the random graph, [model_er()], that is expected to show as many
#'   edges through the probe as `x` has. It also shows as many nodes, unless `x` knows
#'   its size and no nodes were sampled.
#' @param probe A probe that describes how `x` was measured. `NULL` is the one that
#'   `x` knows, or else none.
#' @param replicates The number of simulations, from 20 to 100,000.
#' @param object A result of `test_model()`.
#' @return An `htest`, which also has the `model`. Its `plot()` lays your data over
#'   the band that holds 95% of the simulations.
#' @family fits
#' @examples
#' screen <- probe_screen(0.25, sensitivity = 0.4)
#' seen <- explore(sample_network(model_zipf(3000, 6, 2.8), seed = 1), screen, seed = 1)
#' test <- test_model(seen, seed = 1)
#' test
#' plot(test)
#' @export
test_model <- function(x, model = NULL, probe = NULL, replicates = 200, seed = NULL) {
  sample <- as_sample(x, probe)
  seed <- check_seed(seed)
  replicates <- check_whole(replicates, "replicates", 20, 1e5)
  seen <- positive(sample$counts)
  if (length(seen$degree) == 0) {
    abort("`x` must have a node with an edge.")
  }
  model <- if (is.null(model)) matching_random_graph(sample) else check_model(model)
  found <- with_simulator(sample, model, seed, replicates, function(simulator) {
    rank_among(simulator$data, simulator$draw(model, replicates))
  })
  lived <- length(found$simulated)
  if (is.infinite(found$distance)) {
    warn(
      paste("Only", show_share(lived, replicates), "simulations saw even 1% as many nodes as `x`,"),
      " and the p-value reflects only that. Check the size and density of `model`."
    )
  }
  degrees <- show_count(round(sum(seen$count)), "degree")
  through <- if (!is.null(sample$probe)) paste(" through", format(sample$probe))
  new_test(
    list(
      statistic = c(distance = sqrt(found$distance)),
      parameter = c(replicates = lived),
      p.value = found$p_value,
      method = "Monte Carlo test of a network model",
      data.name = paste0(degrees, ", against ", format(model), through),
      model = model,
      seen = seen,
      features = compare_features(seen, found$simulated),
      band = simulated_band(found$simulated)
    ),
    "tracebias_model_test"
  )
}

# The data's `distance` and `p_value`, and the `simulated` data sets that did not die out.
rank_among <- function(data, sets) {
  summarise <- summariser(data, sets)
  summaries <- summarise(sets)
  lived <- !is.na(summaries[1, ])
  # With fewer, a rank could not reach 5%. That the data did not die out is then the evidence.
  verdict <- if (sum(lived) < 19) {
    list(distance = Inf, p_value = (sum(lived) + 1) / (length(sets) + 1))
  } else {
    rank_distance(summarise(list(data)), survivors(summaries))
  }
  c(verdict, list(simulated = sets[lived]))
}

# What a reader can check at a glance, for one network.
compare_features <- function(seen, simulated) {
  features <- function(counts) {
    nodes <- sum(counts$count)
    c(
      nodes / (counts$networks %||% 1),
      sum(counts$degree * counts$count) / nodes,
      max(counts$degree)
    )
  }
  if (length(simulated) == 0) {
    return(NULL)
  }
  all <- vapply(simulated, features, numeric(3))
  bounds <- apply(all, 1, stats::quantile, c(0.025, 0.975), names = FALSE, type = 1)
  names <- c("Nodes with an edge", "Mean degree", "Largest degree")
  data.frame(seen = features(seen), lower = bounds[1, ], upper = bounds[2, ], row.names = names)
}

#' @export
print.tracebias_model_test <- function(x, ...) {
  NextMethod()
  shown <- lapply(x$features, function(values) vapply(signif(values, 4), show_number, ""))
  template <- "%s: %s, against %s to %s in 95%% of simulations"
  print_lines(
    x,
    sprintf(template, rownames(x$features), shown$seen, shown$lower, shown$upper),
    if (x$p.value <= 0.05) {
      "At the 5% level, this model does not give such degrees through this method."
    } else {
      "This model could have given such degrees through this method."
    }
  )
}

simulated_band <- function(simulated) {
  if (length(simulated) == 0) {
    return(NULL)
  }
  highest <- max(vapply(simulated, function(counts) max(counts$degree), 0))
  degrees <- spread_degrees(1, highest)
  shares <- vapply(simulated, share_reaching, as.double(degrees), degrees)
  levels <- apply(
    matrix(shares, length(degrees)),
    1,
    stats::quantile,
    c(0.025, 0.5, 0.975),
    names = FALSE
  )
  new_table(list(
    degree = degrees,
    lower = levels[1, ],
    at_least = levels[2, ],
    upper = levels[3, ]
  ))
}

#' @rdname test_model
#' @export
autoplot.tracebias_model_test <- function(object, ...) {
  check_no_dots(...)
  x <- check_object(object, "object", "tracebias_model_test", "a result of test_model()")
  if (is.null(x$band)) {
    abort("There is no band to plot: every simulation died out.")
  }
  band <- band_table(x$band[x$band$upper > 0, ], "Simulated, with their 95% band")
  floor <- 0.5 / sum(x$seen$count)
  distribution_plot(share_at_least(x$seen, "Seen"), band, at_least_label, floor = floor)
}
