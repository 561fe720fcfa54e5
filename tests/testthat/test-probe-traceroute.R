test_that("paths are as short as igraph's distances", {
  skip_if_not_installed("igraph")
  network <- sample_network(model_zipf(2000, 3), 1)
  from <- c(5, 700, 1500)
  to <- seq(3, 2000, by = 17)
  truth <- igraph::distances(igraph::as.igraph(network), from, to)
  reachable <- is.finite(truth[1, ])
  seen <- explore(network, probe_traceroute(from = from, to = to), 1)
  found <- igraph::distances(
    igraph::as.igraph(seen),
    as.character(from),
    as.character(to[reachable])
  )
  expect_equal(unname(found), truth[, reachable])
  expect_false(any(to[!is.finite(apply(truth, 2, min))] %in% node_names(seen)))
  # No branch is kept that ends anywhere else.
  expect_true(all(names(which(degrees(seen) == 1)) %in% c(from, to)))
})

test_that("ties are broken at random", {
  network <- network_of("s-a s-b s-c a-t b-t c-t")
  probe <- probe_traceroute(from = "s", to = "t")
  middles <- vapply(
    1:900,
    function(s) setdiff(node_names(explore(network, probe, s)), c("s", "t")),
    ""
  )
  expect_frequencies(middles, c(a = 1, b = 1, c = 1) / 3)
})

test_that("sources and targets are distinct random nodes", {
  complete <- sample_network(model_complete(12))
  expect_same_network(explore(complete, probe_traceroute(NULL)), complete)
  expect_equal(
    unique(simulate_exploration(complete, probe_traceroute(3), 30, 1)$edges),
    11 + 10 + 9
  )
  expect_mean(simulate_exploration(complete, probe_traceroute(1, 4), 500, 1)$edges, 4 * 11 / 12)
  expect_refusal(explore(complete, probe_traceroute(13)), "`sources`")
})
