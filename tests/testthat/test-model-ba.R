test_that("the smallest networks have their exact mean degrees", {
  expect_mean(
    vapply(1:2000, function(s) degrees(sample_network(model_ba(3), s)), 1:3),
    c(1.5, 1.5, 1)
  )
})

test_that("a newcomer picks by weight, without replacement", {
  # At m = 2 and gamma = 2.5, node 4's two targets weigh 2 each when node 5
  # arrives, and the other two nodes weigh 1.
  shared <- vapply(
    1:3000,
    function(seed) {
      edges <- as.data.frame(sample_network(model_ba(5, 2, 2.5), seed))
      sum(edges$to[edges$from == 5] %in% edges$to[edges$from == 4])
    },
    0
  )
  both <- 4 / 6 * 2 / 4
  neither <- 2 / 6 * 1 / 5
  expect_frequencies(shared, c(`0` = neither, `1` = 1 - both - neither, `2` = both))
})

test_that("networks are simple, with every link placed", {
  for (seed in 1:30) {
    network <- sample_network(model_ba(30, 2), seed)
    expect_equal(n_edges(network), 57)
    expect_simple(network)
  }
  many_links <- sample_network(model_ba(60, 20, 2.1), 1)
  expect_equal(n_edges(many_links), 210 + 39 * 20)
  expect_simple(many_links)
})

test_that("degrees follow the textbook law", {
  for (m in c(1, 3)) {
    counts <- binned_groups(simulate_exploration(model_ba(1e5, m), NULL, 25, 1), m + 0:5)
    k <- m + 0:4
    expect_mean(counts[1:5, ] / 1e5, 2 * m * (m + 1) / (k * (k + 1) * (k + 2)))
  }
})

test_that("degrees follow the prediction at other exponents", {
  expect_predicted(simulate_exploration(model_ba(1e5, 1, 2.4), NULL, 25, 1), c(0, 2, 3, 6, 20))
  expect_predicted(simulate_exploration(model_ba(2e4, 14, 4.5), NULL, 25, 1), c(0, 15, 18, 30, 60))
})
