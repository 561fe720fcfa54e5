test_that("a breadth-first crawl has the bias of Kurant and others", {
  k <- c(2, 4, 12)
  share <- c(0.5, 0.3, 0.2)
  model <- model_configuration(rep(k, 5e4 * share))
  t <- uniroot(function(t) 1 - sum(share * t^k) - 0.3, 0:1, tol = 1e-12)$root
  runs <- simulate_exploration(model, probe_crawl(0.3), 25, 1)
  expect_mean(binned_groups(runs, c(0, 3, 8), "reached") / 15000, share * (1 - t^k) / 0.3)
})

test_that("each order spends its budget and keeps the edges among its nodes", {
  network <- sample_network(model_ba(200, 2), 1)
  edges <- as.data.frame(network)
  for (order in c("breadth", "depth", "walk")) {
    seen <- explore(network, probe_crawl(0.25, order), 1)
    expect_equal(n_nodes(seen), 50)
    inside <- edges$from %in% all_names(seen) & edges$to %in% all_names(seen)
    expect_same_network(seen, as_network(edges[inside, ]))
  }
})

test_that("the orders differ as they should on a path", {
  path <- network_of("a-b b-c c-d d-e")
  crawls <- function(order) {
    probe <- probe_crawl(0.6, order, from = "c")
    vapply(1:900, function(s) min(all_names(explore(path, probe, s))), "")
  }
  expect_equal(unique(crawls("breadth")), "b")
  expect_frequencies(crawls("depth"), c(a = 1, c = 1) / 2)
  # From b, a walk meets a before d with probability 2/3.
  expect_frequencies(crawls("walk"), c(a = 1, b = 1, c = 1) / 3)
})

test_that("a crawl stops at the end of its component, and says so", {
  network <- network_of("a-b b-c c-a d-e f-f")
  for (order in c("breadth", "depth", "walk")) {
    expect_message(seen <- explore(network, probe_crawl(1, order)), "only 3 nodes")
    expect_equal(n_edges(seen), 3)
  }
  expect_silent(explore(network, probe_crawl(0.5, "walk")))
  expect_output(print(simulate_exploration(network, probe_crawl(1), 4)), "4 crawls stopped short")
})

test_that("a walk that is trapped gives up, and says after how many steps", {
  clique <- t(combn(1000, 2))
  lollipop <- as_network(rbind(clique, cbind(1000:1999, 1001:2000)))
  expect_message(seen <- explore(lollipop, probe_crawl(0.9, "walk"), 1), "after 100,000,000 steps")
  expect_lt(n_nodes(seen), 1800)
})
