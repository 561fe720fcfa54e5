star <- function() network_of("h-a h-b h-c h-d")

test_that("a Metropolis walk spends equal time at each node", {
  network <- sample_network(model_ba(60, 2), 1)
  k <- degrees(network)
  # The long run is the time until all but one are seen, pooled over many walks.
  time_in <- vapply(
    1:300,
    function(seed) {
      seen <- explore(network, probe_crawl(59 / 60, "metropolis", "random"), seed)
      c(sum(seen$visits[k[seen$names] > 2]), sum(seen$visits))
    },
    c(0, 0)
  )
  expect_mean(time_in[1, ] - mean(k > 2) * time_in[2, ], 0)
})

test_that("a fire burns a geometric number of neighbours", {
  # The rest are so many that a fire is hardly ever lit again at the star.
  network <- as_network(rbind(cbind(1, 2:5), cbind(6:5000, 7:5001)))
  burnt <- vapply(
    1:600,
    function(seed) {
      sum(
        explore(network, probe_crawl(5 / 5001, "fire", from = 1, burn = 0.6), seed)$names %in% 2:5
      )
    },
    0
  )
  expect_frequencies(burnt, stats::setNames(c(stats::dgeom(0:3, 0.4), 0.6^4), 0:4))
})

test_that("a snowball names so many of all neighbours, known or not", {
  network <- network_of("s-a a-b a-c")
  probe <- probe_crawl(1, from = "s", limit = 1)
  outcomes <- vapply(
    1:600,
    function(seed) edge_key(suppressMessages(explore(network, probe, seed))),
    ""
  )
  expect_frequencies(outcomes, c(`a-s` = 1, `a-b a-s` = 1, `a-c a-s` = 1) / 3)
  expect_refusal(probe_crawl(0.5, "walk", limit = 2), "`order`")
})

test_that("every crawl ends on a network in pieces", {
  dust <- suppressMessages(as_network(cbind(c(1, 3:40), c(2, 3:40))))
  expect_equal(n_nodes(explore(dust, probe_crawl(1, "fire"), 1)), 40)
  expect_message(explore(dust, probe_crawl(1, "metropolis"), 1), "only 2 nodes")
  expect_message(explore(dust, probe_crawl(1, limit = 3), 1), "only 2 nodes")
})

test_that("a chain explores what the step before saw", {
  chain <- probe_chain(probe_nodes(0.6), probe_edges(0.5))
  expect_predicted(simulate_exploration(model_er(3000, 0.004), chain, 50, 1), c(0, 1, 3, 5, 8))
  network <- network_of("a-b b-c c-d d-a a-c x-y")
  seen <- explore(network, probe_chain(probe_crawl(4 / 6, from = "b"), probe_tree(1)), 1)
  expect_setequal(all_names(seen), c("a", "b", "c", "d"))
  expect_length(intersect(edge_keys(seen), edge_keys(network)), 3)
  expect_equal(n_nodes(explore(network, probe_chain(probe_nodes(0), probe_tree(1)), 1)), 0)
  expect_refusal(probe_chain(probe_edges(1), probe_tree(1, from = 1)), "Only the first")
})

keep_edges <- function(p) {
  force(p)
  probe_custom(function(network) {
    edges <- as.data.frame(network)
    edges[stats::runif(nrow(edges)) < p, ]
  })
}

test_that("a custom sampler is fixed by the seed, and leaves R's stream alone", {
  network <- sample_network(model_ba(300, 2), 1)
  withr::local_seed(5)
  before <- .Random.seed
  seen <- explore(network, keep_edges(0.5), 1)
  expect_identical(.Random.seed, before)
  expect_same_network(explore(network, keep_edges(0.5), 1), seen)
  expect_false(identical(edge_keys(explore(network, keep_edges(0.5), 2)), edge_keys(seen)))
})

test_that("a custom sampler works as the probe that it copies", {
  model <- model_zipf(2000, 8, 2.7)
  runs <- simulate_exploration(model, keep_edges(0.5), 25, 1)
  expect_same_degrees(runs, simulate_exploration(model, probe_edges(0.5), 25, 2), c(1, 2, 4, 8, 16))
  network <- sample_network(model, 1)
  seen <- explore(network, keep_edges(0.5), 1)
  expect_relative(recover_degrees(seen, seed = 1)$mean_degree, mean(degrees(network)), 0.1)
  probes <- list(keep_edges(0.5), probe_chain(keep_edges(0.9), probe_nodes(0.9)))
  expect_equal(sweep_exploration(network, probes, 3, 1)$probe, c("custom", "chain"))
  expect_lt(test_model(seen, model_er(2000, 0.004), replicates = 40, seed = 1)$p.value, 0.05)
})

test_that("a checkpoint tells samplers apart by what they refer to", {
  folder <- withr::local_tempdir()
  run <- function(p) simulate_exploration(star(), keep_edges(p), 2, 1, checkpoint = folder)$edges
  expect_equal(run(0.5), suppressMessages(run(0.5)))
  expect_refusal(run(0.6))
})

test_that("what a sampler returns is checked", {
  returning <- function(value) explore(star(), probe_custom(function(network) value), 1)
  expect_refusal(returning(cbind("a", "b")), "edge from \"a\" to \"b\"")
  expect_refusal(returning(cbind("a", "z")), "node \"z\"")
  expect_refusal(returning(7), "`f` must return")
  expect_refusal(returning(stop("oh")), "`f` failed: oh")
})

test_that("a screen that is thinned further still has its formula", {
  chain <- probe_chain(probe_nodes(0.7), probe_screen(0.25, 0.6, 0.2), probe_edges(0.8))
  expect_predicted(simulate_exploration(model_er(5000, 0.003), chain, 50, 1), c(0, 1, 2, 4, 7))
})

test_that("a step that keeps everything leaves a tree's band as wide", {
  seen <- explore(sample_network(model_zipf(3000, 8, 2.7), 1), probe_tree(0.5), 1)
  width <- function(probe) {
    with(as.data.frame(recover_degrees(seen, probe, seed = 1)), max(upper - lower))
  }
  expect_gt(width(probe_chain(probe_tree(0.5), probe_edges(1))), 0.8 * width(probe_tree(0.5)))
})
