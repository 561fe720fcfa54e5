arrows <- function(edges) {
  suppressMessages(as_network(do.call(rbind, strsplit(strsplit(edges, " ")[[1]], ">")), TRUE))
}

test_that("directions are kept when asked for, and opposite edges are two", {
  network <- arrows("a>b b>a a>b b>c")
  expect_output(print(network), "directed network of 3 nodes and 3 edges")
  expect_equal(degrees(network, "in"), c(a = 1, b = 1, c = 1))
  expect_equal(degrees(network, "out"), c(a = 1, b = 2, c = 0))
  expect_equal(degrees(network), c(a = 2, b = 3, c = 1))
  expect_message(plain <- as_network(network, FALSE), "directions")
  expect_message(k <- degrees(plain, "in"), "no directions")
  expect_equal(k, c(a = 1, b = 2, c = 1))
  expect_equal(degrees(as_network(plain, TRUE), "out"), degrees(plain))
})

test_that("dense matrices and statnet's objects convert", {
  skip_if_not_installed("network")
  adjacency <- matrix(c(0, 0, 0, 1, 0, 0, 1, 1, 0), 3, dimnames = list(letters[1:3], letters[1:3]))
  for (x in list(adjacency, network::network(adjacency))) {
    expect_equal(degrees(x, "in"), colSums(adjacency))
    expect_message(expect_equal(edge_key(as_network(x)), "a-b a-c b-c"), "directions")
  }
  expect_equal(n_edges(expect_silent(as_network(adjacency + t(adjacency) > 0))), 3)
})

test_that("probes follow edges only forward", {
  network <- arrows("a>b b>c c>d e>b d>c")
  for (probe in list(
    probe_tree(1, from = "b"),
    probe_tree(1, from = "b", order = "depth"),
    probe_traceroute(from = "b"),
    probe_crawl(1, from = "b"),
    probe_crawl(0.6, "walk", from = "b")
  )) {
    seen <- suppressMessages(explore(network, probe, 1))
    expect_setequal(all_names(seen), c("b", "c", "d"))
    expect_equal(degrees(seen, "in")[["b"]], 0)
  }
  # The walk must get out of the trap between c and d.
  expect_equal(
    n_nodes(explore(arrows("a>c c>d d>c a>x x>y y>z"), probe_crawl(0.8, "walk", from = "a"), 1)),
    5
  )
  seen <- explore(network, probe_crawl(0.2, from = "b", reports = "full"))
  expect_equal(c(degrees(seen, "in"), degrees(seen, "out")), c(b = 2, b = 1))
  expect_equal(n_edges(explore(network, probe_traceroute(NULL))), 5)
})

test_that("the directed BA model has its exact in-degree law", {
  model <- model_ba(2e4, 2, 2.8, directed = TRUE)
  runs <- simulate_exploration(model, NULL, 25, 1)
  j <- 0:5
  s <- 2 * 0.8
  law <- 1.8 * exp(lgamma(s + 1.8) - lgamma(s) + lgamma(j + s) - lgamma(j + s + 2.8))
  expect_mean(binned_groups(runs_in_mode(runs, "in"), 0:6)[1:6, ] / 2e4, law)
  expect_equal(
    degree_counts(runs, mode = "out"),
    data.frame(degree = 0:2, count = 25 * c(1, 1, 2e4 - 2))
  )
  expect_lt(prod(confint(fit_exponent(runs, mode = "in")) - 2.8), 0)
  expect_draws(autoplot(runs, mode = "in"))
  sweep <- sweep_exploration(model, probe_edges(0.5), 3, 1, mode = "in")
  thinned <- simulate_exploration(model, probe_edges(0.5), 3, 1)
  expect_equal(sweep$gamma_measured, fit_exponent(thinned, mode = "in")$gamma)
})

test_that("what does not apply to directions says so", {
  model <- model_ba(500, 2, directed = TRUE)
  expect_warning(predict_exponent(model, probe_tree(0.5)), "directed")
  expect_refusal(simulate_exploration(model, probe_growth(0.5)), "no directions")
  seen <- explore(sample_network(model, 1), probe_traceroute(50), 1)
  expect_refusal(recover_degrees(seen, mode = "in"), "only samples of edges or nodes")
})

test_that("the votes of Wikipedia have igraph's degrees, and are recovered", {
  skip_if_not_installed("igraph")
  path <- published("formats", "wiki-Vote.txt.gz")
  network <- read_network(path, directed = TRUE)
  graph <- igraph::graph_from_data_frame(read.table(path))
  for (mode in c("in", "out", "all")) {
    expect_equal(degrees(network, mode), igraph::degree(graph, all_names(network), mode))
  }
  k <- degrees(network, "in")
  for (probe in list(probe_nodes(0.3), probe_edges(0.3))) {
    distances <- vapply(
      1:99,
      function(seed) {
        curve <- as.data.frame(recover_degrees(explore(network, probe, seed), mode = "in"))
        max(abs(curve$at_least - 1 + ecdf(k[k > 0])(curve$degree - 1)))
      },
      0
    )
    expect_lt(median(distances), 0.05)
  }
})
