# How saved objects of earlier layouts become today's.

# Objects inside another, such as the probe of some runs, are migrated first.
migrate <- function(x) {
  is_nested <- vapply(unclass(x), is.list, NA)
  if (any(is_nested)) {
    x[is_nested] <- lapply(x[is_nested], migrate)
  }
  class <- own_class(x)
  if (is.null(class) || attr(x, "layout") == layout_version) {
    return(x)
  }
  for (step in migrations[seq(attr(x, "layout"), length(migrations))]) {
    x <- step(x, class)
  }
  attr(x, "layout") <- layout_version
  x
}

# Entry i leads from layout i to the next.
migrations <- list(
  function(x, class) if (class == "tracebias_fit") fit_to_layout_2(x) else x,
  function(x, class) {
    class(x) <- append(class(x), parents_since_layout_3(class), match(class, class(x)))
    switch(
      class,
      tracebias_probe = with_subclass(x, paste0("tracebias_probe_", x$kind)),
      tracebias_network = network_to_layout_3(x),
      tracebias_fit = fit_to_layout_3(x),
      tracebias_frechet = with_extras(x, status = "ok"),
      tracebias_recovered = recovered_to_layout_3(x),
      tracebias_inference = inference_to_layout_3(x),
      tracebias_projection = projection_to_layout_3(x),
      x
    )
  }
)

# Until layout 3, an object had only its own class.
classes_before_layout_3 <- list(
  tracebias_description = c("model", "probe"),
  tracebias_estimate = c("fit", "frechet", "recovered", "inference", "projection"),
  tracebias_test = c("model_test", "comparison"),
  tracebias_object = c("network", "runs", "sweep")
)

parents_since_layout_3 <- function(class) {
  has_class <- function(names) class %in% paste0("tracebias_", names)
  union(names(Filter(has_class, classes_before_layout_3)), "tracebias_object")
}

# R finds a method before that method can migrate its object. So the NAMESPACE also
# lists each inherited method under the class that such an object has.
#' @evalNamespace inherited_methods()
inherited_methods <- function() {
  defined <- ls(environment(inherited_methods))
  unlist(lapply(paste0("tracebias_", unlist(classes_before_layout_3)), function(class) {
    of_class <- function(name) defined[endsWith(defined, paste0(".", name))]
    methods <- unlist(lapply(c(class, parents_since_layout_3(class)), of_class))
    generics <- sub("[.]tracebias_.*", "", methods)
    is_inherited <- !duplicated(generics) & !methods %in% of_class(class)
    sprintf("S3method(%s,%s,%s)", generics, class, methods)[is_inherited]
  }))
}

with_subclass <- function(x, class) `class<-`(x, c(class, class(x)))

fit_to_layout_2 <- function(fit) {
  fit$status <- "ok"
  # The number of networks was not kept; each group holds one or more.
  fit$options$networks <- if (fit$options$copies == 1) length(fit$groups) else 1
  fit
}

network_to_layout_3 <- function(x) {
  old <- function(field) .subset2(x, field)
  network <- new_network(
    c(unclass(x)[c("n", "from", "to", "checksum")], directed = is_directed(x)),
    old("names"),
    old("grown")
  )
  if (is.null(old("whole")) && is.null(old("probe"))) {
    return(network)
  }
  nodes <- with_extras(list(), visits = old("visits"))
  nodes[full_degree_columns[names(old("reported"))]] <- old("reported")
  if (!is.null(old("baits"))) {
    nodes$role <- screen_roles(names_at(network, seq_len(network$n)) %in% old("baits"))
  }
  columns <- list(nodes = nodes, edges = list())
  if (!is.null(old("sightings"))) {
    seen_by <- seen_by_to_layout_3(old("sightings"), network)
    columns$nodes$seen_by <- seen_by$nodes
    columns$edges$seen_by <- seen_by$edges
    columns$sources <- with_extras(
      list(sources = old("sources")),
      paths = old("paths"),
      targets = rep(old("ends"), length(old("sources")))
    )
  }
  new_observation(network, old("probe"), old("whole"), columns)
}

# A sighting had two ends, a block and a mask. A loop stood for a node alone.
seen_by_to_layout_3 <- function(sightings, network) {
  is_loop <- sightings[1, ] == sightings[2, ]
  edge <- match(paste(sightings[1, ], sightings[2, ]), paste(network$from, network$to)) - 1L
  sets <- rbind(ifelse(is_loop, sightings[1, ], edge), sightings[3:5, , drop = FALSE])
  sorted <- order(sets[1, ], sets[2, ])
  list(
    nodes = sets[, sorted[is_loop[sorted]], drop = FALSE],
    edges = sets[, sorted[!is_loop[sorted]], drop = FALSE]
  )
}

fit_to_layout_3 <- function(fit) {
  band <- fit[["recovery_errors"]]
  fit$recovery_errors <- NULL
  fit$errors <- list(tail = refit_with(fit)[tail_fields], band = band)
  fit$reason <- if (fit$status != "ok") explain_no_tail(fit$method)
  if (is.null(band)) fit else with_subclass(fit, "tracebias_recovered_fit")
}

recovered_to_layout_3 <- function(x) {
  # The bins were known by their highest degree alone.
  first <- 0
  while ((k <- first[length(first)]) <= x$bins$highest) {
    first <- c(first, if (k <= 12) k + 1 else min(x$bins$highest + 1, round(1.2 * k)))
  }
  x$errors <- errors_of_formula(x$counts, first, x$bins$deviations)
  x$errors$terms[["n"]] <- x$errors$terms[["n"]] * !x$is_n_given
  x$size_from <- if (x$is_n_given) "given" else "estimate"
  x[c("bins", "is_n_given")] <- NULL
  with_extras(x, status = "ok")
}

inference_to_layout_3 <- function(x) {
  if (x$method == "recovery") {
    x$reason <- if (x$status != "ok") no_true_tail
    return(with_subclass(x, "tracebias_recovery_inference"))
  }
  x$errors <- unclass(x)[c("index", "spread")]
  x[c("index", "spread")] <- NULL
  x$reason <- explain_model_status(x$status, x[["probe"]])
  with_subclass(x, "tracebias_model_inference")
}

# Only the 95% bounds were kept, so their quantile is taken as the normal one.
projection_to_layout_3 <- function(x) {
  # The bounds are seen + added / f and seen + added * f, which gives f.
  log_error <- log((x$upper - x$edges) / (x$edges - x$lower)) / stats::qnorm(0.975)
  is_open <- is.finite(log_error) & log_error > 0
  added <- (x$upper - x$edges) / expm1(stats::qnorm(0.975) * log_error)
  errors <- list(
    sources = x$sources,
    added = ifelse(is_open, added, 0),
    log_error = ifelse(is_open, log_error, 0),
    freedom = Inf
  )
  structure(x, errors = errors, status = "ok")
}
