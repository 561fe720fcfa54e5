random_model <- function(n = sample(5:60, 1)) {
  switch(
    sample(7, 1),
    model_ba(n, sample(4, 1), runif(1, 2.01, 5)),
    model_zipf(n, runif(1, 0.1, 20), runif(1, 2.01, 5)),
    model_threshold(n, runif(1, log(n / 5), 8 + log(n / 5))),
    model_er(n, runif(1)^3 * min(1, 60 / n)),
    model_complete(min(n, 60)),
    model_hidden(min(n, 60), qunif, pmin, runif(1) < 0.5),
    model_configuration(2 * sample(0:2, n, TRUE))
  )
}

random_probe <- function(model) {
  p <- sample(c(0, 1, runif(4)), 1)
  start <- sample(c("hub", "random"), 1)
  switch(
    sample(if (model$kind == "ba") 8 else 7, 1),
    probe_tree(p, start, order = sample(c("breadth", "depth"), 1)),
    probe_traceroute(sample(5, 1), if (p > 0.5) sample(5, 1)),
    probe_crawl(runif(1), sample(c("breadth", "depth", "walk"), 1), start),
    probe_edges(p),
    probe_nodes(p),
    probe_threshold(4 * p),
    probe_hidden(qunif, pmax),
    probe_growth(p)
  )
}

is_connected <- function(network) {
  edges <- as.data.frame(network)
  reached <- all_names(network)[1]
  for (step in seq_len(n_nodes(network))) {
    reached <- unique(c(
      reached,
      edges$to[edges$from %in% reached],
      edges$from[edges$to %in% reached]
    ))
  }
  length(reached) == n_nodes(network)
}

test_that("what is seen is a simple subgraph, and survives a file", {
  withr::local_seed(1)
  withr::local_options(rlib_message_verbosity = "quiet")
  path <- withr::local_tempfile(fileext = ".csv")
  for (case in 1:300) {
    model <- random_model()
    probe <- random_probe(model)
    network <- sample_network(model)
    seen <- explore(network, probe)
    expect_simple(network)
    expect_simple(seen)
    expect_true(all(
      edge_keys(seen) %in% edge_keys(network),
      all_names(seen) %in% all_names(network)
    ))
    expect_equal(c(sum(degrees(seen)), anyDuplicated(all_names(seen))), c(2 * n_edges(seen), 0))
    if (probe$kind %in% c("tree", "growth")) {
      expect_equal(n_edges(seen), n_nodes(seen) - 1)
    }
    if (probe$kind %in% c("tree", "growth", "crawl")) {
      expect_true(is_connected(seen))
    }
    write_network(seen, path)
    expect_same_network(read_network(path), seen)
  }
})

test_that("a prediction is within 10% or sampling error of simulation, or NA", {
  withr::local_seed(2)
  made <- 0
  for (case in 1:150) {
    model <- random_model(sample(c(5:60, 2000), 1, prob = c(rep(1, 56), 30)))
    probe <- random_probe(model)
    law <- suppressWarnings(predict_degrees(model, probe, 0:3))$probability
    reach <- suppressWarnings(predict_reach(model, probe))
    if (all(is.na(c(law, reach)))) {
      next
    }
    runs <- simulate_exploration(model, probe, if (model$n > 60) 25 else 500, case)
    counts <- binned_groups(runs, 0:4)
    nodes <- colSums(counts)
    gaps <- rbind(counts[1:4, ] - outer(law, nodes), nodes - reach * length(runs$nodes) / 25)
    # For 25 groups, one standard deviation is five standard errors.
    allowed <- 0.1 * c(rowMeans(counts[1:4, ]), mean(nodes)) + apply(gaps, 1, sd) + 0.5
    expect_true(all(abs(rowMeans(gaps)) <= allowed, na.rm = TRUE))
    made <- made + sum(!is.na(c(law, reach)))
  }
  # Edge and node samples of exact models alone give about 200.
  expect_gt(made, 150)
})

test_that("relabelling changes no distribution", {
  withr::local_seed(3)
  probes <- list(
    probe_tree(0.5),
    probe_tree(0.5, order = "depth"),
    probe_traceroute(2, 30),
    probe_crawl(0.2),
    probe_crawl(0.2, "depth"),
    probe_crawl(0.2, "walk")
  )
  for (model in list(model_threshold(300, 4), model_ba(300))) {
    network <- as_network(as.data.frame(sample_network(model, 1)))
    labels <- sample(300)
    edges <- as.data.frame(network)[sample(n_edges(network)), ]
    relabelled <- as_network(cbind(labels[edges$to], labels[edges$from]))
    for (probe in probes) {
      expect_same_degrees(
        simulate_exploration(network, probe, 500, 1),
        simulate_exploration(relabelled, probe, 500, 2),
        c(0, 2, 3, 6, 15)
      )
    }
  }
})
