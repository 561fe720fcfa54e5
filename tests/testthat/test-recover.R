true_at_least <- function(network, degrees) {
  k <- degrees(network)
  1 - ecdf(k[k > 0])(degrees - 1)
}

distance <- function(recovered, network) {
  curve <- as.data.frame(recovered)
  max(abs(curve$at_least - true_at_least(network, curve$degree)))
}

coverage <- function(recovered, network) {
  curve <- as.data.frame(recovered)
  truth <- true_at_least(network, curve$degree)
  mean((curve$lower <= truth & truth <= curve$upper)[truth * n_nodes(network) >= 20])
}

linked_zipf <- function(n, mean) {
  as_network(as.data.frame(sample_network(model_zipf(n, mean, 2.7), 1)))
}
full_walk <- probe_crawl(0.1, "walk", reports = "full")

test_that("a crawl that reports full degrees gives them, and keeps its edges", {
  network <- sample_network(model_ba(500, 2), 1)
  seen <- explore(network, full_walk, 1)
  expect_equal(unname(degrees(seen)), degrees(network)[as.integer(all_names(seen))])
  expect_same_network(seen, explore(network, probe_crawl(0.1, "walk"), 1))
  runs <- simulate_exploration(network, full_walk, 1, 1)
  expect_equal(degree_counts(runs), degree_counts(seen))
  expect_equal(runs$edges, n_edges(seen))
  expect_equal(seen$full_degree, unname(degrees(seen)))
  seen$columns$nodes$full_degree[1] <- -1L
  expect_refusal(degree_counts(seen), "full_degree")
})

test_that("expected counts give back the distribution that made them", {
  k <- 1:3000
  nodes <- 1e9 * prop.table((k + 3)^-2.8)
  truth <- rev(cumsum(rev(prop.table(nodes))))
  thinned <- vapply(0:1000, function(j) sum(nodes * dbinom(j, k, 0.3)), 0)
  visited <- nodes * (1 - 0.97^k)
  for (recovered in list(
    recover_degrees(data.frame(degree = 0:1000, count = round(thinned)), probe_edges(0.3)),
    recover_degrees(
      data.frame(degree = 0:1000, count = round(0.3 * thinned)),
      probe_nodes(0.3),
      1e9
    ),
    recover_degrees(data.frame(degree = k, count = round(visited)), full_walk, 1e9)
  )) {
    # Bins are 20% wide, and what is lost within them is of second order.
    expect_relative(as.data.frame(recovered)$at_least[1:100], truth[1:100], 0.2^2 / 2)
    expect_relative(c(recovered$mean_degree, recovered$n), c(sum(k * nodes) / 1e9, 1e9), 0.005)
  }
})

test_that("every probe's recovery beats the naive reading, and its band holds the truth", {
  network <- linked_zipf(6000, 8)
  for (probe in list(
    probe_edges(0.3),
    probe_nodes(0.3),
    full_walk,
    probe_crawl(0.1, reports = "full"),
    probe_crawl(0.1, "walk"),
    probe_traceroute(5),
    probe_traceroute(5, 2000),
    probe_tree(0.5),
    probe_hidden(qunif, pmax)
  )) {
    seen <- explore(network, probe, 1)
    recovered <- recover_degrees(seen, seed = 1)
    k <- 1:100
    expect_lt(
      distance(recovered, network),
      max(abs(true_at_least(seen, k) - true_at_least(network, k)))
    )
    expect_gt(coverage(recovered, network), 0.85)
  }
})

test_that("the band of a sample of edges covers 95%, and is not far wider", {
  network <- linked_zipf(2e4, 6)
  truth <- true_at_least(network, c(3, 5, 8))
  curves <- lapply(1:100, function(seed) {
    as.data.frame(recover_degrees(explore(network, probe_edges(0.5), seed)))[c(3, 5, 8), ]
  })
  covers <- vapply(curves, function(x) x$lower < truth & truth < x$upper, logical(3))
  expect_gte(min(rowSums(covers)), qbinom(1e-4, 100, 0.95))
  errors <- sqrt(rowMeans((vapply(curves, `[[`, numeric(3), "at_least") - truth)^2))
  expect_lt(max((curves[[1]]$upper - curves[[1]]$lower) / (2 * 1.96 * errors)), 3)
})

test_that("nodes with no edge, and the number of nodes, are estimated", {
  network <- sample_network(model_zipf(2e5, 1.5), 1)
  recovered <- recover_degrees(explore(network, probe_edges(0.5), 1))
  expect_lt(distance(recovered, network), 0.03)
  expect_relative(recovered$mean_degree, mean(degrees(network)), 0.01)
  network <- linked_zipf(2e4, 8)
  for (probe in list(probe_edges(0.5), probe_nodes(0.5), full_walk, probe_crawl(0.2, "walk"))) {
    k <- degrees(explore(network, probe, 1))
    expect_relative(recover_degrees(k[k > 0], probe, seed = 1)$n, n_nodes(network), 0.1)
  }
})

test_that("only what the observer holds is used", {
  withr::local_seed(1)
  network <- linked_zipf(3000, 6)
  for (probe in list(probe_crawl(0.2, "walk"), probe_traceroute(3), probe_tree(0.7))) {
    seen <- explore(network, probe, 1)
    edges <- as.data.frame(seen)[sample(n_edges(seen)), ]
    rebuilt <- data.frame(a = paste0("x", edges$to), b = paste0("x", edges$from))
    expect_identical(
      recover_degrees(rebuilt, probe, n_nodes(network), 1),
      recover_degrees(seen, seed = 1)
    )
  }
  for (probe in list(probe_edges(0.3), probe_nodes(0.3), full_walk)) {
    seen <- explore(network, probe, 1)
    expect_identical(
      recover_degrees(sample(degrees(seen)), probe, n_nodes(network)),
      recover_degrees(seen)
    )
  }
})

test_that("the table, print and plot say what was found", {
  network <- sample_network(model_ba(2e4, 2), 1)
  recovered <- recover_degrees(explore(network, full_walk, 1))
  curve <- as.data.frame(recovered)
  expect_named(curve, c("degree", "at_least", "lower", "upper"))
  expect_equal(curve$degree[1:100], 1:100)
  expect_lte(max(diff(log(curve$degree[-(1:99)]))), log(1.05))
  expect_true(all(diff(curve$at_least) <= 0, curve$lower <= curve$at_least, curve$upper <= 1))
  expect_output(print(recovered), "by formula from 2,000 nodes")
  plot <- autoplot(recovered)
  expect_equal(10^ggplot2::layer_data(plot, 3)$y[1:20], curve$at_least[1:20])
  expect_draws(plot)
  tree <- recover_degrees(
    explore(sample_network(model_ba(2000, 3), 1), probe_tree(0.5), 1),
    seed = 1
  )
  expect_output(print(tree), "leaves much open.*sources")
})

test_that("fits take a recovered distribution, with the band's uncertainty", {
  network <- sample_network(model_ba(5e4, 2), 1)
  truth <- fit_exponent(network, "mle", 10)$gamma
  width <- function(p) {
    fit <- fit_exponent(recover_degrees(explore(network, probe_nodes(p), 1)), "mle", 10)
    expect_lt(prod(confint(fit) - truth), 0)
    expect_refusal(test_power_law(fit), "recovered")
    diff(c(confint(fit)))
  }
  expect_gt(width(0.2), 2 * width(0.9))
})

test_that("what cannot be recovered is refused, with the cause", {
  k <- rep(1:4, 10)
  expect_refusal(recover_degrees(k), "`probe` must say how")
  expect_refusal(recover_degrees(k, probe_edges(0.5), n = 30), "`n` must be at least 40")
  expect_refusal(recover_degrees(k, probe_growth(0.5)), "needs a model")
  expect_refusal(recover_degrees(c(0, 0, 1, 1), probe_edges(0.5)), "at least 10 nodes")
  expect_refusal(recover_degrees(c(k, 500), probe_crawl(0.1)), "`reports")
})

test_that("real networks are recovered", {
  for (name in c("twitch", "hep-th")) {
    network <- read_network(published("panel", paste0(name, ".txt.gz")))
    for (probe in list(probe_edges(0.3), full_walk, probe_crawl(0.1, "walk"))) {
      seen <- explore(network, probe, 1)
      naive <- max(abs(true_at_least(seen, 1:100) - true_at_least(network, 1:100)))
      expect_lt(distance(recover_degrees(seen, seed = 1), network), naive)
    }
  }
})

test_that("a table of degrees is never taken for edges", {
  walk <- probe_crawl(0.1, "walk", reports = "full")
  seen <- explore(sample_network(model_zipf(5000, 8, 2.6), 1), walk, 1)
  k <- unname(degrees(seen))
  expected <- recover_degrees(k, walk)
  for (table in list(as.data.frame(table(k)), data.frame(id = seq_along(k), friend_count = k))) {
    expect_equal(recover_degrees(table, walk), expected)
  }
  expect_refusal(recover_degrees(as.data.frame(table(x = k)), probe_edges(0.5)), "`degree`")
  expect_refusal(recover_degrees(as.data.frame(seen), walk), "not edges")
  expect_message(write_network(seen, withr::local_tempfile()), "saveRDS")
  expect_equal(degrees(as_network(seen, TRUE), "in"), degrees(seen))
})
