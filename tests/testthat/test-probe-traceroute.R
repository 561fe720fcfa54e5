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
  expect_false(any(to[!is.finite(apply(truth, 2, min))] %in% all_names(seen)))
  # No branch is kept that ends anywhere else.
  expect_true(all(names(which(degrees(seen) == 1)) %in% c(from, to)))
})

test_that("ties are broken at random", {
  network <- network_of("s-a s-b s-c a-t b-t c-t")
  probe <- probe_traceroute(from = "s", to = "t")
  middles <- vapply(
    1:900,
    function(s) setdiff(all_names(explore(network, probe, s)), c("s", "t")),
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

test_that("sources that share a search have the routes of searches of their own", {
  # Routes to t and u share choices, so picking among paths evenly would fail.
  core <- "s-a s-b a-c a-d b-d b-e c-t d-t d-u e-u"
  network <- network_of(paste(core, paste0("x", 1:20, "-x", 1:20, collapse = " ")))
  outcomes <- function(from) {
    probe <- probe_traceroute(from = from, to = c("t", "u"))
    vapply(1:600, function(seed) edge_key(as_paths(explore(network, probe, seed), "s")), "")
  }
  counts <- table(rep(1:2, each = 600), c(outcomes(c("s", "x1")), outcomes(c("x1", "a", "s", "u"))))
  expect_gt(stats::chisq.test(counts)$p.value, 1e-4)
})

test_that("a shared search gives each source a tree of shortest paths, on any threads", {
  skip_if_not_installed("igraph")
  network <- sample_network(model_zipf(4e4, 4), 1)
  to <- seq(7, 4e4, by = 40)
  probe <- probe_traceroute(70, to = to)
  seen <- withr::with_options(list(tracebias.threads = 1), explore(network, probe, 1))
  expect_identical(
    withr::with_options(list(tracebias.threads = 2), explore(network, probe, 1)),
    seen
  )
  expect_simple(seen)
  for (source in seen$sources[c(1, 33, 64, 70)]) {
    own <- as_paths(seen, source)
    truth <- igraph::distances(igraph::as.igraph(network), as.integer(source), to)
    found <- igraph::distances(igraph::as.igraph(own), source, as.character(to[is.finite(truth)]))
    expect_equal(c(found), truth[is.finite(truth)])
    expect_equal(n_edges(own), n_nodes(own) - 1)
  }
})

test_that("paths too long to share are still found", {
  line <- as_network(cbind(1:199, 2:200))
  expect_equal(n_edges(explore(line, probe_traceroute(from = 1:4, to = 200), 1)), 199)
})
