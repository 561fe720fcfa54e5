# Mean degree by rank in fitness, from all pairs in plain R.
brute_force_degrees <- function(n, fitness, kernel) {
  replicate(2000, {
    x <- sort(fitness(runif(n)), decreasing = TRUE)
    probability <- outer(x, x, kernel)
    rowSums(probability) - diag(probability)
  })
}

sampled_degrees <- function(model) {
  vapply(1:2000, function(seed) degrees(sample_network(model, seed)), integer(model$n))
}

zipf_fitness <- function(mean, gamma) {
  function(u) mean * (gamma - 2) / (gamma - 1) * (1 - u)^(-1 / (gamma - 1))
}

zipf_kernel <- function(n, mean) function(x, y) pmin(1, x * y / (n * mean))

test_that("Zipf degrees match brute force where the cap bites", {
  withr::local_seed(1)
  expected <- brute_force_degrees(12, zipf_fitness(8, 2.5), zipf_kernel(12, 8))
  expect_mean(sampled_degrees(model_zipf(12, 8, 2.5)) - expected, 0)
  expect_simple(sample_network(model_zipf(300, 100, 2.2), 1))
})

test_that("threshold degrees match brute force", {
  withr::local_seed(1)
  expected <- brute_force_degrees(12, qexp, function(x, y) x + y > 2.5)
  expect_mean(sampled_degrees(model_threshold(12, 2.5)) - expected, 0)
  expect_equal(n_edges(sample_network(model_threshold(9, 0))), 36)
  expect_equal(n_edges(sample_network(model_threshold(9, 400))), 0)
})

test_that("degrees follow Eq. 3 at finite n, with the same cap", {
  expect_predicted(
    simulate_exploration(model_zipf(40, 15, 2.3), NULL, 5000, 1),
    c(0, 1, 3, 8, 20, 39)
  )
  expect_predicted(simulate_exploration(model_zipf(2e4, 3.3, 2.7), NULL, 50, 1), c(0:3, 6, 20, 100))
  expect_predicted(
    simulate_exploration(model_threshold(500, 7), NULL, 2500, 1),
    c(0:2, 10, 100, 499)
  )
})

test_that("the built-in models can be written as hidden ones", {
  for (monotone in c(TRUE, FALSE)) {
    n <- if (monotone) 3000 else 200
    zipf <- model_hidden(n, zipf_fitness(5, 2.6), zipf_kernel(n, 5), monotone)
    runs <- simulate_exploration(zipf, NULL, 100, 1)
    expect_predicted(runs, c(0:2, 5, 10, 40), model_zipf(n, 5, 2.6))
    step <- model_hidden(n, qexp, function(x, y) x + y > 7, monotone)
    runs <- simulate_exploration(step, NULL, 200, 1)
    expect_same_degrees(
      runs,
      simulate_exploration(model_threshold(n, 7), NULL, 200, 2),
      c(0:2, 5, 20)
    )
  }
  k <- c(0, 1, 7, 60, 199)
  expect_relative(
    predict_degrees(zipf, k = k)$probability,
    predict_degrees(model_zipf(200, 5, 2.6), k = k)$probability,
    1e-4
  )
  expect_relative(
    predict_degrees(step, k = k)$probability,
    predict_degrees(model_threshold(200, 7), k = k)$probability,
    1e-4
  )
})

test_that("falling and non-monotone kernels follow Eq. 3", {
  falling <- model_hidden(2000, qnorm, function(x, y) plogis(-7 - x - y), monotone = TRUE)
  expect_predicted(simulate_exploration(falling, NULL, 50, 1), c(0:2, 5, 15))
  near <- model_hidden(200, qunif, function(x, y) 0.5 * (abs(x - y) < 0.05))
  expect_predicted(simulate_exploration(near, NULL, 100, 1), c(0, 6, 9, 12, 15))
})

test_that("a bad kernel or fitness gets an error that names its fault", {
  draw <- function(kernel, monotone = FALSE, fitness = qexp) {
    sample_network(model_hidden(100, fitness, kernel, monotone), 1)
  }
  expect_refusal(draw(function(x, y) x * NA), "returned NA")
  expect_refusal(draw(function(x, y) 0.5), "length")
  expect_refusal(draw(function(x, y) x + y), "in \\[0, 1\\]")
  expect_refusal(draw(function(x, y) exp(-x - 2 * y)), "not symmetric")
  expect_refusal(draw(function(x, y) exp(-abs(x - y)), TRUE), "not monotone")
  expect_refusal(draw(function(x, y) stop("no {way}")), "`kernel` failed.*no \\{way\\}")
  expect_refusal(draw(pmin, fitness = function(u) "a"), "`fitness`")
  expect_refusal(sample_network(model_hidden(1e5, qunif, pmin)), "at most 50,000")
  expect_refusal(
    predict_degrees(model_hidden(9, qunif, function(x, y) (1e9 * (x + y)) %% 1), k = 1),
    "too irregular"
  )
})
