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
    recover_degrees(
      data.frame(degree = k, count = round(visited)),
      probe_crawl(sum(visited) / 1e9, "walk", reports = "full"),
      1e9
    )
  )) {
    # Bins are 20% wide, and what is lost within them is of second order.
    expect_relative(as.data.frame(recovered)$at_least[1:100], truth[1:100], 0.2^2 / 2)
    expect_relative(c(recovered$mean_degree, recovered$n), c(sum(k * nodes) / 1e9, 1e9), 0.005)
  }
})

test_that("every probe's recovery beats the naive reading, and its band holds the truth", {
  network <- linked_zipf(3000, 8)
  k <- 1:100
  coverages <- vapply(
    probes_at(),
    function(probe) {
      seen <- explore(network, probe, 1)
      recovered <- recover_degrees(seen, seed = 1)
      naive <- max(abs(true_at_least(seen, k) - true_at_least(network, k)))
      expect_lt(distance(recovered, network), naive)
      coverage(recovered, network)
    },
    0
  )
  # At worst, each band holds or misses as a whole.
  expect_gte(sum(coverages), qbinom(0.01, length(coverages), 0.95))
})

test_that("the edges of a traceroute tell more than its degrees", {
  network <- linked_zipf(5000, 8)
  seen <- explore(network, probe_traceroute(5), 1)
  log_error <- function(x) {
    nodes <- augment(recover_degrees(x, seen$probe, n_nodes(network), 1))
    nodes <- nodes[nodes$seen > 0, ]
    true <- degrees(network)[as.character(nodes$node)]
    expect_gt(mean(nodes$lower <= true & true <= nodes$upper), 0.85)
    sqrt(c(mean(log(nodes$degree / true)^2), mean(log(nodes$seen / true)^2)))
  }
  from_edges <- log_error(seen)
  expect_lt(from_edges[1], log_error(degrees(seen))[1])
  expect_lt(from_edges[1], from_edges[2])
})

test_that("a node's degree has the posterior of a thinned Poisson law", {
  withr::local_seed(1)
  recovered <- recover_degrees(rpois(1e6, 20 * 0.6), probe_edges(0.6))
  nodes <- unique(augment(recovered)[-1])
  nodes <- nodes[nodes$seen %in% 6:18, ]
  # The edges missed are Poisson too, whatever was seen.
  expect_lte(max(abs(nodes$lower - nodes$seen - qpois(0.025, 8))), 1)
  expect_lte(max(abs(nodes$upper - nodes$seen - qpois(0.975, 8))), 1)
  expected <- vapply(nodes$seen, function(k) expm1(sum(dpois(0:60, 8) * log1p(k + 0:60))), 0)
  expect_relative(nodes$degree, expected, 0.02)
  expect_refusal(augment(recover_degrees(table(rep(1:5, 9)), probe_edges(0.6))), "single nodes")
})

test_that("the intervals of the mean degree and the size hold the truth", {
  network <- linked_zipf(1e4, 8)
  truth <- c(mean(degrees(network)), n_nodes(network))
  covers <- vapply(
    1:40,
    function(seed) {
      edges <- as.data.frame(explore(network, probe_edges(0.5), seed))
      bounds <- confint(recover_degrees(edges, probe_edges(0.5)))
      bounds[, 1] < truth & truth < bounds[, 2]
    },
    logical(2)
  )
  expect_gte(min(rowSums(covers)), qbinom(1e-3, 40, 0.95))
})

test_that("a thin sample of unknown size is covered or declined", {
  network <- linked_zipf(5000, 8)
  for (p in c(0.01, 0.05)) {
    recovered <- recover_quietly(as.data.frame(explore(network, probe_edges(p), 1)), probe_edges(p))
    expect_true(recovered$status != "ok" || coverage(recovered, network) > 0.9)
  }
})

test_that("the mean degree of a dense network follows the nodes that were drawn", {
  network <- sample_network(model_er(100, 0.3), 1)
  seen <- explore(network, probe_nodes(0.7), 1)
  expected <- 2 * n_edges(seen) / (n_nodes(seen) / 100)^2 / 100
  expect_equal(glance(recover_degrees(seen))$mean_degree, expected)
})

test_that("a walk that covers one region of a map is not weighted as if it roamed", {
  grid <- read_network(published("panel", "power-grid.txt.gz"))
  seen <- explore(grid, full_walk, 1)
  from_degrees <- recover_degrees(degrees(seen), full_walk, n_nodes(grid))
  expect_lt(distance(recover_degrees(seen), grid), distance(from_degrees, grid))
  expect_equal(coverage(from_degrees, grid), 1)
})

test_that("a small crawl of a huge network is recovered", {
  network <- sample_network(model_zipf(2e5, 8, 2.6), 1)
  for (order in c("walk", "metropolis")) {
    k <- degrees(explore(network, probe_crawl(0.005, order, reports = "full"), 1))
    recovered <- recover_degrees(k, probe_crawl(1e-6, order, reports = "full"), seed = 1)
    expect_equal(recovered$n, 1e9)
    expect_lt(prod(confint(recovered, "mean_degree") - 8), 0)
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
  for (probe in list(probe_edges(0.5), probe_nodes(0.5), full_walk, probes_at()$walk)) {
    k <- degrees(explore(network, probe, 1))
    expect_relative(recover_degrees(k[k > 0], probe, seed = 1)$n, n_nodes(network), 0.1)
  }
})

test_that("neither the names of the nodes nor their order matters", {
  withr::local_seed(1)
  network <- linked_zipf(3000, 6)
  for (probe in probes_at()[c("walk", "tree", "threshold")]) {
    seen <- explore(network, probe, 1)
    edges <- as.data.frame(seen)[sample(n_edges(seen)), ]
    rebuilt <- data.frame(a = paste0("x", edges$to), b = paste0("x", edges$from))
    expect_equal(
      as.data.frame(recover_degrees(rebuilt, probe, n_nodes(network), 1)),
      as.data.frame(recover_degrees(seen, seed = 1)),
      tolerance = 1e-3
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
  expect_output(print(recovered), "Recovered by formula from 2,000 nodes.*as given.*Assumes")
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
  expect_refusal(recover_degrees(c(k, 500), probe_crawl(0.1, reports = "among")), "cannot be the")
  expect_refusal(recover_degrees(k, probe_crawl(0.1, "walk")), "`reports` must be stated")
  expect_refusal(recover_degrees(k, probe_screen(0.25)), "`sensitivity` must be stated")
  expect_refusal(recover_degrees(c(k, 2^53), probe_edges(0.5)), "tracebias_limits")
  expect_refusal(recover_degrees(k, probe_edges(1e-300)), "tracebias_limits")
  unknown_start <- recover_degrees(k, probe_crawl(0.1, "walk", reports = "full"))
  expect_equal(unknown_start$probe$start, "random")
})

test_that("a sample that cannot tell gets no number, but a reason and a plot", {
  network <- linked_zipf(3000, 8)
  expect_declined <- function(call, status, reason) {
    expect_warning(recovered <- call, reason)
    expect_equal(recovered$status, status)
    expect_true(all(is.na(c(coef(recovered), confint(recovered), as.data.frame(recovered)$lower))))
    expect_output(print(recovered), "Not recovered")
    expect_refusal(fit_exponent(recovered), status)
    expect_draws(autoplot(recovered))
  }
  recover_from <- function(probe) recover_degrees(explore(network, probe, 1), seed = 1)
  expect_declined(recover_from(probe_traceroute(1)), "not identified", "more sources")
  expect_declined(recover_from(probe_traceroute(200, 1)), "not identified", "one target")
  expect_declined(recover_from(probe_tree(0.04)), "not identified", "died out")
  expect_declined(recover_from(probe_crawl(0.1)), "not identified", "full degree")
  expect_declined(recover_degrees(rep(10, 5000), probe_edges(0.3)), "no fit", "description")
  expect_declined(recover_degrees(network, probe_tree(0.5), seed = 1), "no fit", "description")
  hubs <- probe_screen(from = names(sort(-degrees(network)))[1:150], sensitivity = 0.8)
  expect_declined(recover_from(hubs), "not identified", "baits chosen at random")
  regular <- sample_network(model_configuration(rep(50, 3000)), 1)
  expect_declined(recover_degrees(explore(regular, probe_edges(0.3), 1)), "not identified", "alike")
  expect_declined(recover_degrees(rep(500, 20), probe_edges(1)), "no fit", "description")
  atlas <- suppressMessages(read_paths(published("paths", "atlas-5719599.json.gz")))
  expect_declined(recover_degrees(atlas), "not identified", "one target")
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
    expect_equal(as.data.frame(recover_degrees(table, walk)), as.data.frame(expected))
  }
  visits <- c(seq_along(k), which(k > 20))
  expect_message(revisited <- recover_degrees(data.frame(id = visits, degree = k[visits]), walk))
  expect_equal(augment(revisited), augment(expected))
  expect_refusal(recover_degrees(as.data.frame(table(x = k)), probe_edges(0.5)), "`degree`")
  expect_refusal(recover_degrees(as.data.frame(seen), walk), "not edges")
  expect_message(write_network(seen, withr::local_tempfile()), "saveRDS")
  expect_equal(degrees(as_network(seen, TRUE), "in"), degrees(seen))
})
