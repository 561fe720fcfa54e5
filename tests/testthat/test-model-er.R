test_that("the count of pairs does not overflow", {
  edges <- as.data.frame(simulate_exploration(model_er(70000L, 1e-5), NULL, 100, 1))$edges
  expect_mean(edges, 70000 * 69999 / 2 * 1e-5)
})

test_that("every graph on three nodes has its probability", {
  graphs <- vapply(1:3000, function(s) edge_key(sample_network(model_er(3, 0.4), s)), "")
  size <- c(0, 1, 1, 1, 2, 2, 2, 3)
  keys <- c("", "1-2", "1-3", "2-3", "1-2 1-3", "1-2 2-3", "1-3 2-3", "1-2 1-3 2-3")
  expect_frequencies(paste0(":", graphs), setNames(0.4^size * 0.6^(3 - size), paste0(":", keys)))
})

test_that("degrees are binomial", {
  counts <- binned_groups(simulate_exploration(model_er(2e4, 2e-4), NULL, 50, 1), 0:10)
  expect_mean(counts[1:10, ] / 4e4, dbinom(0:9, 2e4 - 1, 2e-4))
})

test_that("the extremes are empty and complete", {
  expect_equal(n_edges(sample_network(model_er(50, 0))), 0)
  expect_equal(n_edges(sample_network(model_er(50, 1e-320))), 0)
  expect_equal(degrees(sample_network(model_complete(7))), rep(6, 7))
  expect_simple(sample_network(model_complete(7)))
  expect_equal(n_nodes(sample_network(model_complete(1))), 1)
})
