test_that("an edge gets a test for each end that is a bait", {
  network <- network_of("a-b b-c c-d")
  probe <- probe_screen(sensitivity = 0.4, from = c("a", "b"))
  outcomes <- vapply(1:800, function(seed) paste0("=", edge_key(explore(network, probe, seed))), "")
  chances <- c(outer(c(0.36, 0.64), c(0.6, 0.4)))
  expect_frequencies(outcomes, stats::setNames(chances, c("=", "=a-b", "=b-c", "=a-b b-c")))
  expect_equal(explore(network, probe, 1)$baits, c("a", "b"))
  expect_equal(explore(network, probe, 1)[["preys"]], c("c", "d"))
})

test_that("false edges are the stated share, and touch a bait", {
  network <- sample_network(model_er(2000, 0.004), 1)
  seen <- explore(network, probe_screen(0.2, 0.7, 0.3), 1)
  edges <- as.data.frame(seen)
  expect_simple(seen)
  expect_length(seen$baits, 400)
  expect_true(all(edges$from %in% seen$baits | edges$to %in% seen$baits))
  expect_lt(abs(sum(!edge_keys(seen) %in% edge_keys(network)) - 0.3 * n_edges(seen)), 1)
  expect_refusal(explore(sample_network(model_complete(9)), probe_screen(1, 1, 0.5)), "false_rate")
})

test_that("a screen's degrees are as predicted", {
  for (false_rate in c(0, 0.3)) {
    runs <- simulate_exploration(model_er(5000, 0.002), probe_screen(0.25, 0.4, false_rate), 50, 1)
    expect_predicted(runs, c(0, 1, 2, 4, 7, 10))
  }
})

test_that("a screen is recovered from its edges and the names of its baits", {
  network <- sample_network(model_zipf(2e4, 8, 2.8), 1)
  seen <- explore(network, probe_screen(0.25, 0.4, 0.1), 1)
  own <- probe_screen(sensitivity = 0.4, false_rate = 0.1, from = seen$baits)
  truth <- 1 - stats::ecdf(degrees(network)[degrees(network) > 0])(0:49)
  for (recovered in list(recover_degrees(seen), recover_degrees(as.data.frame(seen), own, 2e4))) {
    expect_lt(max(abs(as.data.frame(recovered)$at_least[1:50] - truth)), 0.05)
  }
  expect_refusal(recover_degrees(as.data.frame(seen), own), "`n`")
  expect_refusal(recover_degrees(seen, probe_screen(from = seen$baits[1:9])), "all the baits")
  chain <- probe_chain(probe_screen(sensitivity = 0.4, from = "nobody"), probe_edges(0.9))
  expect_refusal(recover_degrees(seen, chain), "none of them")
})

test_that("proteins that have only a loop are not taken for all that were missed", {
  yeast <- suppressMessages(read_network(published("networks", "out.moreno_propro_propro")))
  k <- degrees(yeast)
  for (probe in list(probe_screen(0.25, 0.4), probe_nodes(0.3), probe_edges(0.5))) {
    expect_equal(tidy(recover_degrees(yeast, probe)), tidy(recover_degrees(k[k > 0], probe)))
  }
})

test_that("a screen's formula knows its own range", {
  probe <- probe_screen(0.5, 0.8, 0.4)
  even <- model_hidden(1e5, qunif, function(x, y) rep(8e-5, length(x)))
  expect_equal(
    predict_degrees(even, probe, 0:12),
    predict_degrees(model_er(1e5, 8e-5), probe, 0:12),
    tolerance = 1e-4
  )
  directed <- model_ba(1e5, 3, directed = TRUE)
  expect_warning(predict_degrees(directed, probe_screen(0.25, 0.8), 0), "directed")
  expect_refusal(recover_degrees(degrees_a, probe_screen(1e-5, 1, 0.5)), "false edges")
})
