seen_of <- function(model, probe, seed) explore(sample_network(model, seed), probe, seed)

infer_from <- function(model, probe, seed, assumed = model) {
  infer_exponent(seen_of(model, probe, seed), assumed, seed = seed)
}

covers <- function(fits, truth) vapply(fits, function(fit) prod(confint(fit) - truth) < 0, NA)

test_that("with no model, the interval holds the truth and the measured exponent's does not", {
  walk <- probe_crawl(0.1, "walk", reports = "full")
  fits <- lapply(1:60, function(seed) infer_from(model_ba(2e4, 2, 2.8), walk, seed, NULL))
  expect_gte(mean(covers(fits, 2.8) %in% TRUE), 0.9)
  fit <- infer_exponent(seen_of(model_ba(2e5, 2, 2.8), walk, 1), k_min = 5)
  table <- tidy(fit, conf.int = TRUE)
  expect_equal(table$term, c("gamma", "measured", "shift"))
  expect_equal(table$estimate[3], table$estimate[2] - table$estimate[1])
  expect_equal(fit$gamma, fit_exponent(fit$recovered, "mle", 5)$gamma)
  expect_lt(table$conf.high[3], 0)
  expect_equal(c(confint(fit, "shift")), c(table$conf.low[3], table$conf.high[3]))
  expect_match(capture.output(fit)[1:3], "^(Measured|Recovered|Due to the method).*95% interval")
  expect_draws(autoplot(fit))
})

test_that("an exponent below 2 is found", {
  withr::local_seed(1)
  k <- sample.int(1e5, 2e5, TRUE, seq_len(1e5)^-1.8)
  fit <- infer_exponent(rbinom(2e5, k, 0.3), probe = probe_edges(0.3), k_min = 5)
  truth <- fit_exponent(k, "mle", 5)$gamma
  expect_lt(prod(confint(fit) - truth), 0)
  expect_lt(diff(c(confint(fit))), 0.1)
})

test_that("with no model, explored random graphs get no exponent", {
  for (probe in list(probe_traceroute(), probe_traceroute(5), probe_edges(0.3), probe_tree(0.5))) {
    expect_warning(
      fit <- infer_from(model_er(1e4, 0.002), probe, 1, NULL),
      "no heavy tail|Nothing is rec"
    )
    expect_equal(c(fit$gamma, fit$shift, confint(fit)), rep(NA_real_, 4))
    expect_output(print(fit), "Recovered exponent: +none")
  }
})

test_that("with a model, errors are as large as the intervals say, and the check holds its level", {
  for (setting in list(
    list(model_ba(5000, 1, 2.6), model_ba(5000), probe_tree(0.6), "likelihood"),
    list(model_ba(1000, 2, 3.4), model_ba(1000, 2), probe_traceroute(), "simulation")
  )) {
    fits <- suppressWarnings(lapply(1:60, function(seed) {
      infer_from(setting[[1]], setting[[3]], seed, setting[[2]])
    }))
    field <- function(name) vapply(fits, function(fit) c(fit, fit$errors)[[name]], 0)
    expect_equal(fits[[1]]$method, setting[[4]])
    z <- (field("index") - 1 / (setting[[1]]$gamma - 1)) / field("spread")
    expect_mean(z, 0)
    expect_gt(pchisq(sum(z^2), 60, lower.tail = FALSE), 1e-4)
    expect_gt(pchisq(sum(z^2), 60), 1e-4)
    expect_frequencies(ceiling(4 * field("p_value")), setNames(rep(0.25, 4), 1:4))
    expect_equal(is.na(field("gamma")), field("p_value") <= 0.05)
  }
  fit <- Find(function(fit) fit$status == "ok", fits)
  expect_output(print(fit), "Recovered exponent: gamma = 3")
  expect_equal(tidy(fit, conf.int = TRUE)$conf.low, confint(fit)[[1]])
  expect_equal(glance(fit)$status, "ok")
})

test_that("Zipf's mean degree is estimated too", {
  fits <- suppressWarnings(lapply(1:8, function(seed) {
    infer_from(model_zipf(2e4, 4, 2.7), probe_tree(0.5), seed, model_zipf(2e4, 4.5))
  }))
  expect_mean(
    vapply(fits, function(fit) c(fit$closest, fit$model$mean_degree), numeric(2)),
    c(2.7, 4)
  )
  expect_gte(sum(covers(fits, 2.7), na.rm = TRUE), 6)
})

test_that("pooled runs give a narrower interval than one network", {
  spread <- function(replicates) {
    runs <- simulate_exploration(model_zipf(3000, 4, 3.2), probe_edges(0.5), replicates, 1)
    suppressWarnings(infer_exponent(runs, model_zipf(3000, 4), seed = 1))$errors$spread
  }
  expect_lt(spread(5), spread(1) / 1.5)
})

test_that("an explored ER graph never gets a model's exponent", {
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

test_that("friend counts given as the degrees of a plain crawl get no number", {
  model <- model_ba(1e4, 3, 2.8)
  counts <- degrees(seen_of(model, probe_crawl(0.1, reports = "full"), 1))
  expect_warning(fit <- infer_exponent(counts, model, probe_crawl(0.1), 1), "`reports")
  expect_equal(fit$gamma, NA_real_)
})

test_that("too little data, or the wrong probe, is said to be so", {
  expect_warning(infer_from(model_ba(500, 2), probe_traceroute(1, 2), 1), "cannot tell")
  seen <- seen_of(model_ba(1e4, 2), probe_tree(0.9), 1)
  expect_warning(
    fit <- infer_exponent(seen, model_ba(1e4, 2), probe_growth(0.01), 1),
    "does not fit"
  )
  expect_output(print(fit), "does not fit")
  expect_refusal(infer_exponent(seen, model_er(9, 1), NULL), "model_ba\\(\\) or model_zipf")
  expect_refusal(infer_exponent(rep(1, 9), model_ba(9), NULL), "No finite estimate")
  expect_refusal(infer_exponent(seen, model_ba(9), n = 9), "must be NULL")
})
