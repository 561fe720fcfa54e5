infer_from <- function(model, probe, seed, assumed = model) {
  infer_exponent(explore(sample_network(model, seed), probe, seed), assumed, probe, seed)
}

test_that("the truth is recovered by likelihood and by simulation", {
  for (setting in list(
    list(model_ba(1e4, 1, 2.6), model_ba(1e4), probe_tree(0.6), "likelihood"),
    list(model_ba(2000, 2, 3.4), model_ba(2000, 2), probe_traceroute(), "simulation")
  )) {
    fits <- lapply(1:15, function(seed) infer_from(setting[[1]], setting[[3]], seed, setting[[2]]))
    truth <- setting[[1]]$gamma
    expect_equal(fits[[1]]$method, setting[[4]])
    expect_mean(vapply(fits, coef, 0), truth)
    covers <- vapply(fits, function(fit) prod(confint(fit) - truth) < 0, NA)
    expect_gte(sum(covers), qbinom(1e-4, 15, 0.95))
  }
  expect_output(print(fits[[1]]), "True exponent: gamma = 3")
  expect_equal(tidy(fits[[1]], conf.int = TRUE)$conf.low, confint(fits[[1]])[[1]])
  expect_equal(glance(fits[[1]])$status, "ok")
})

test_that("pooled runs give a narrower interval than one network", {
  width <- function(replicates) {
    runs <- simulate_exploration(model_zipf(3000, 4, 3.2), probe_edges(0.5), replicates, 1)
    diff(c(confint(infer_exponent(runs, model_zipf(3000, 4), probe_edges(0.5), 1))))
  }
  expect_lt(width(5), width(1))
})

test_that("an explored ER graph never gets a scale-free exponent", {
  for (assumed in list(model_ba(3000, 5), model_zipf(3000, 10))) {
    for (probe in list(probe_tree(0.5), probe_traceroute())) {
      expect_warning(
        fit <- infer_from(model_er(3000, 10 / 3000), probe, 1, assumed),
        class = "tracebias_warning"
      )
      expect_equal(c(fit$gamma, confint(fit)), rep(NA_real_, 3))
    }
  }
})

test_that("too little data, or the wrong probe, is said to be so", {
  expect_warning(infer_from(model_ba(500, 2), probe_traceroute(1, 2), 1), "cannot tell")
  seen <- explore(sample_network(model_ba(1e4, 2), 1), probe_tree(0.9), 1)
  expect_warning(
    fit <- infer_exponent(seen, model_ba(1e4, 2), probe_growth(0.01), 1),
    "does not fit"
  )
  expect_output(print(fit), "does not fit")
  expect_refusal(infer_exponent(seen, model_er(9, 1), NULL), "model_ba\\(\\) or model_zipf")
  expect_refusal(infer_exponent(rep(1, 9), model_ba(9), NULL), "No finite estimate")
})
