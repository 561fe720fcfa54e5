test_that("on a triangle, each growth tree has its probability", {
  network <- sample_network(model_ba(3, 2))
  p <- 0.6
  q <- 1 - p
  trees <- vapply(
    1:3000,
    function(s) paste0(":", edge_key(explore(network, probe_growth(p), s))),
    ""
  )
  either <- p * (1 - q^2) / 2
  expect_frequencies(
    trees,
    c(`:` = q^2, `:1-3` = q * p, `:1-2` = p * q^2, `:1-2 1-3` = either, `:1-2 2-3` = either)
  )
})

test_that("growth needs the order of birth", {
  expect_refusal(simulate_exploration(model_er(9, 0.5), probe_growth(0.5)), "model_ba")
  expect_refusal(predict_exponent(model_zipf(9, 2), probe_growth(0.5)), "model_ba")
  seen <- explore(sample_network(model_ba(50)), probe_tree(1))
  expect_refusal(explore(seen, probe_growth(0.5)), "model_ba")
})

test_that("skipping births matches the plain path", {
  for (setting in list(c(1, 3, 0.5), c(3, 2.6, 0.25), c(2, 3.5, 0.9))) {
    model <- model_ba(5e4, setting[1], setting[2])
    fast <- simulate_exploration(model, probe_growth(setting[3]), 100, 1)
    # The same seed gives both the same founders, so little noise is left.
    plain <- simulate_plainly(model, probe_growth(setting[3]), 100, 1)
    expect_false(identical(fast$nodes, plain$nodes))
    expect_mean(fast$nodes - plain$nodes, 0)
    expect_same_degrees(fast, plain, c(1:3, 6, 20))
    expect_same_degrees(fast, plain, setting[1] + c(0:2, 6, 30), "reached")
    expect_equal(fast$edges, fast$nodes - 1)
  }
})

test_that("a trillion nodes work, and too many reached are refused with a count", {
  model <- model_ba(1e12, gamma = 4)
  runs <- simulate_exploration(model, probe_growth(0.1), 100, 1)
  expect_mean(runs$nodes, predict_reach(model, probe_growth(0.1)))
  expect_refusal(degree_counts(runs, "true"), "no probe, or predict_degrees")
  expect_refusal(
    simulate_exploration(model_ba(1e14), probe_growth(0.9)),
    "reaches about .*e\\+13 nodes.*TB"
  )
})
