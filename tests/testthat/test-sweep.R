test_that("a row is the fit of the same runs", {
  models <- list(small = model_ba(2000), model_er(500, 0.02))
  sweep <- sweep_exploration(models, list(NULL, probe_tree(0.5)), 10, 1, method = "mle", k_min = 3)
  expect_equal(sweep$network[c(1, 3)], c("small", "model_er(n = 500, p = 0.02)"))
  expect_equal(
    as.list(sweep)[c("model_p", "p", "gamma_true", "gamma_predicted")],
    list(
      model_p = c(NA, NA, 0.02, 0.02),
      p = c(NA, 0.5, NA, 0.5),
      gamma_true = c(3, 3, NA, NA),
      gamma_predicted = c(3, 2.5, NA, NA)
    )
  )
  runs <- simulate_exploration(models$small, probe_tree(0.5), 10, 1)
  fit <- fit_exponent(runs, "mle", 3)
  expect_equal(
    unlist(sweep[2, c("gamma_measured", "lower", "upper", "share_seen")]),
    c(fit$gamma, confint(fit), mean(runs$nodes) / 2000),
    ignore_attr = TRUE
  )
  expect_output(print(sweep), "gamma_measured")
})

test_that("a fixed network's truth is the same fit to all of it", {
  network <- sample_network(model_ba(2000, 2), 1)
  expect_warning(
    sweep <- sweep_exploration(network, list(probe_edges(1), probe_tree(0, from = 3)), 3, 1),
    "1 row"
  )
  expect_equal(sweep$gamma_true, rep(fit_exponent(network)$gamma, 2))
  expect_equal(sweep$gamma_measured, c(sweep$gamma_true[1], NA))
})

test_that("counts that a fast path lacks are an error, not a missing estimate", {
  expect_refusal(
    sweep_exploration(model_er(99, 0.1), probe_edges(0.5), 2, which = "true"),
    "skipped"
  )
})

test_that("a wrong argument for the fit is caught before the work", {
  expect_refusal(sweep_exploration(model_ba(1e8), probe_tree(1), 1e6, kmin = 3), "k_min")
  expect_refusal(sweep_exploration(model_ba(1e8), probe_tree(1), 1e6, method = "x"), "`method`")
})
