expect_no_tail <- function(x, ...) {
  warnings <- capture_warnings(fit <- fit_exponent(x, ...))
  expect_length(warnings, 1)
  expect_match(warnings, "no heavy tail.*mle")
  expect_identical(list(fit$status, fit$gamma), list("no tail", NA_real_))
  fit
}

test_that("light tails get no exponent", {
  withr::local_seed(1)
  expect_no_tail(sample_network(model_er(1e4, 0.001)))
  expect_no_tail(simulate_exploration(model_er(1e4, 5e-4), NULL, 20))
  expect_no_tail(rpois(1e5, 10))
  expect_no_tail(rgeom(1e4, 0.2))
  expect_no_tail(sample(1000, 1e4, TRUE))
  seen <- explore(sample_network(model_er(1e5, 1e-4), 1), probe_traceroute(), 7)
  expect_no_tail(seen)
  expect_no_tail(sort(degrees(seen), decreasing = TRUE)[-1])
})

test_that("a sharp cut-off gets no exponent from the extreme-value estimators", {
  cut <- data.frame(degree = 1:200, count = c(round(1e5 / (1:199)), 1e4))
  for (method in c("hill", "moments", "kernel")) {
    expect_no_tail(cut, method, seed = 1)
    expect_no_tail(rep(50:60, 30), method, k_min = 50)
  }
})

test_that("a table of node ids is pointed out", {
  withr::local_seed(1)
  ids <- table(sample(5e4:6e4, 3e4, TRUE))
  expect_warning(expect_equal(fit_exponent(ids)$gamma, NA_real_), "as.vector")
  expect_refusal(fit_exponent(table(c("a", "b", "a"))), "as.vector")
})

test_that("a fit with no tail works wherever a fit does", {
  withr::local_seed(1)
  x <- rpois(5000, 8)
  fit <- expect_no_tail(x)
  expect_output(print(fit), "no exponent, for want of a heavy tail")
  expect_equal(c(confint(fit)), c(NA_real_, NA_real_))
  expect_equal(glance(fit)$status, "no tail")
  expect_equal(compare_tails(fit), compare_tails(fit_exponent(x, "mle")))
  expect_equal(test_power_law(fit, 20, 1), test_power_law(fit_exponent(x, "mle"), 20, 1))
  expect_draws(autoplot(fit))
  expect_draws(autoplot(fit, view = "cutoff"))
})

test_that("the print says how much was used, and when the standard fit disagrees", {
  expect_output(print(fit_exponent(degrees_a, "mle", 4)), "14% of the data and 54% of their")
  expect_output(print(fit_exponent(sample_network(model_ba(1e6, 2, 4), 1))), "\"mle\", disagrees")
  expect_false(any(grepl("disagrees", capture.output(fit_exponent(degrees_a)))))
})

test_that("on real sequences, exponents are stable and none is absurd", {
  rows <- read.csv(published("degrees", "konect-sequences.csv.gz"))
  sequences <- split(rows[-1], rows$network)
  fit <- function(x) suppressWarnings(fit_exponent(x))
  gamma <- vapply(sequences, function(x) fit(x)$gamma, 0)
  light <- c("RoadsCA", "RoadsTX", "EuroRoad", "Jester150_domain1", "TwitterICWSM_out")
  expect_equal(unname(gamma[light]), rep(NA_real_, 5))
  expect_lte(max(gamma, na.rm = TRUE), 10)
  expect_gte(mean(!is.na(gamma)), 0.5)
})
