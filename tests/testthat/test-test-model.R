test_that("p-values are uniform under the true model", {
  pairs <- list(
    list(model_er(400, 0.02), probe_screen(0.25, 0.4)),
    list(model_ba(400, 2), probe_traceroute(2)),
    list(model_zipf(400, 6), probe_crawl(0.3, "fire"))
  )
  for (pair in pairs) {
    p <- vapply(
      1:100,
      function(seed) {
        seen <- explore(sample_network(pair[[1]], seed), pair[[2]], seed)
        test_model(seen, pair[[1]], replicates = 39, seed = seed)$p.value
      },
      0
    )
    expect_frequencies(ceiling(p * 4 - 1e-9), stats::setNames(rep(0.25, 4), 1:4))
  }
})

test_that("a screen tells a heavy tail from a random graph", {
  seen <- explore(sample_network(model_zipf(3000, 6, 2.8), 1), probe_screen(0.25, 0.4), 1)
  test <- test_model(seen, model_er(3000, 0.002), seed = 1)
  expect_equal(test$p.value, 1 / 201)
  expect_output(print(test), "probe_screen")
  expect_draws(autoplot(test))
})

test_that("data that lived speak against a model that dies out", {
  seen <- explore(sample_network(model_ba(3000, 3), 1), probe_tree(0.9), 1)
  expect_warning(test <- test_model(seen, model_er(3000, 1e-4), seed = 1), "1% as many")
  expect_lt(test$p.value, 0.05)
})

test_that("the difference of two exponents has the normal theory's interval", {
  withr::local_seed(1)
  a <- fit_exponent(draw_power_law(2e4, 2.5), "mle", 5)
  b <- fit_exponent(draw_power_law(2e4, 2.2), "mle", 5)
  comparison <- compare_exponents(a, b, seed = 1)
  error <- sqrt((a$gamma - 1)^2 / a$n_tail + (b$gamma - 1)^2 / b$n_tail)
  # A spread from 200 resamples has a relative error of 5%.
  expect_relative(diff(comparison$conf.int), 2 * 1.96 * error, 0.2)
  expect_equal(comparison$estimate[[1]], a$gamma - b$gamma)
  expect_lt(comparison$p.value, 0.01)
  expect_equal(compare_exponents(b, a, seed = 1)$p.value, comparison$p.value)
  expect_equal(compare_exponents(a, a, seed = 1)$p.value, 1)
  expect_draws(autoplot(comparison))
  light <- suppressWarnings(fit_exponent(stats::rpois(1e4, 9)))
  expect_refusal(compare_exponents(a, light), "`b` has no exponent")
})

test_that("with no model, the random graph that made the data is found", {
  truth <- model_er(5000, 0.002)
  network <- sample_network(truth, 1)
  baits <- probe_screen(sensitivity = 0.4, from = 1:1000)
  for (probe in list(probe_screen(0.25, 0.4), baits, probe_nodes(0.5), probe_edges(0.3))) {
    seen <- explore(network, probe, 1)
    for (test in list(
      test_model(seen, seed = 1),
      test_model(as.data.frame(seen), NULL, probe, seed = 1)
    )) {
      # Over seeds, the relative errors of both are at most 3.5%.
      expect_relative(c(test$model$n, test$model$n * test$model$p), c(5000, 10), 0.15)
      expect_output(print(test), "could have given")
    }
  }
  heavy <- explore(sample_network(model_zipf(5000, 10, 2.8), 1), probe_screen(0.25, 0.4), 1)
  expect_output(print(test_model(heavy, seed = 1)), "Largest degree.*does not give")
  expect_refusal(test_model(explore(network, probe_traceroute(4), 1), seed = 1), "must be given")
})

test_that("baits that are named by numbers are not the model's hubs", {
  model <- model_zipf(2000, 6, 2.6)
  withr::local_seed(1)
  ids <- sample(2000)
  edges <- as.data.frame(lapply(as.data.frame(sample_network(model, 1)), function(end) ids[end]))
  baits <- sort(unique(unlist(edges)))[1:400]
  seen <- explore(edges, probe_screen(from = baits), 1)
  expect_equal(
    test_model(seen, model, seed = 1)$p.value,
    test_model(degrees(seen), model, probe_screen(0.2), seed = 1)$p.value
  )
})

test_that("p-values are uniform for many pooled runs too", {
  model <- model_ba(100)
  p_value <- function(seed) {
    runs <- simulate_exploration(model, probe_edges(0.8), 30, seed)
    test_model(runs, model, replicates = 39, seed = seed)$p.value
  }
  expect_frequencies(ceiling(vapply(1:60, p_value, 0) * 4 - 1e-9), setNames(rep(0.25, 4), 1:4))
  expect_refusal(test_model(degrees_a, probe = probe_edges(0)), "sees no edge")
})
