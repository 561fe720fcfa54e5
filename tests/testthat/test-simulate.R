test_that("one seed gives one result in another process", {
  skip_if_not_installed("callr")
  run <- function(threads) {
    tracebias::simulate_exploration(
      tracebias::model_ba(500),
      tracebias::probe_tree(0.5),
      9,
      3,
      threads
    )
  }
  expect_identical(callr::r(run, list(1)), run(2))
})

test_that("threads work after a fork", {
  skip_on_os("windows")
  run <- function(seed) simulate_exploration(model_ba(2000), probe_tree(0.5), 20, seed, threads = 2)
  expected <- run(1)
  expect_identical(
    parallel::mccollect(parallel::mcparallel(run(1)), wait = FALSE, timeout = 60)[[1]],
    expected
  )
})

test_that("a seed of NULL follows set.seed(), and a given one leaves it alone", {
  draw <- function() withr::with_seed(5, sample_network(model_ba(50)))
  expect_identical(draw(), draw())
  withr::local_seed(1)
  expect_false(identical(sample_network(model_ba(50)), sample_network(model_ba(50))))
  before <- .Random.seed
  runs <- simulate_exploration(model_ba(500), probe_tree(0.5), 5, seed = 1)
  confint(fit_exponent(runs))
  expect_identical(.Random.seed, before)
})

test_that("neighbouring seeds share no replicate", {
  edges <- function(seed) simulate_exploration(model_er(300, 0.1), NULL, 2000, seed)$edges
  a <- edges(1)
  b <- edges(2)
  expect_lt(max(abs(ccf(a, b, lag.max = 2, plot = FALSE)$acf)), 4.5 / sqrt(2000))
})

test_that("a replicate is what the steps give by hand", {
  network <- sample_network(model_zipf(500, 4), 3)
  seen <- explore(network, probe_tree(0.6), 3)
  runs <- simulate_exploration(model_zipf(500, 4), probe_tree(0.6), 1, 3)
  expect_equal(
    as.data.frame(runs),
    data.frame(
      replicate = 1,
      nodes = n_nodes(seen),
      edges = n_edges(seen),
      max_degree = max(degrees(seen))
    )
  )
  expect_equal(degree_counts(runs)$count, as.vector(table(degrees(seen))))
  expect_equal(degree_counts(runs, "true"), degree_counts(network))
  expect_equal(
    degree_counts(runs, "reached"),
    degree_counts(degrees(network)[as.integer(all_names(seen))])
  )
  expect_output(print(runs), "1 run on model_zipf")
})

test_that("what would not fit is refused, with the memory it would take", {
  expect_refusal(sample_network(model_complete(1e6)), "8 TB")
  expect_refusal(simulate_exploration(model_complete(1e6), probe_tree(0.5)), "TB")
  withr::local_options(tracebias.memory_limit = Inf)
  expect_refusal(sample_network(model_ba(1e10)), "at most 2,147,483,647")
  withr::local_options(tracebias.memory_limit = 1e5)
  expect_refusal(sample_network(model_ba(1e4)), "limit is 0.1 MB")
})

test_that("a sample far above its estimate is refused", {
  withr::local_options(tracebias.memory_limit = 2e6)
  expect_refusal(sample_network(model_hidden(2000, qunif, pmax)), "This sample")
})
