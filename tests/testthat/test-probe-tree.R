# The exact distribution of the tree, by following the paper's algorithm down
# every choice of neighbour and every throw of the coin.
enumerate_trees <- function(network, root, p, depth_first) {
  edges <- as.data.frame(network)
  both <- rbind(as.matrix(edges), as.matrix(edges[2:1]))
  found <- list()
  step <- function(active, reached, untried, tree, chance) {
    if (length(active) == 0) {
      key <- paste(c(":", sort(tree)), collapse = " ")
      found[[key]] <<- sum(found[[key]], chance)
      return()
    }
    node <- active[1]
    open <- which(untried & both[, 1] == node & !both[, 2] %in% reached)
    if (length(open) == 0) {
      step(active[-1], reached, untried, tree, chance)
    }
    for (edge in open) {
      left <- replace(untried, edge, FALSE)
      new <- both[edge, 2]
      step(active, reached, left, tree, chance * (1 - p) / length(open))
      step(
        if (depth_first) c(new, active) else c(active, new),
        c(reached, new),
        left,
        c(tree, paste(sort(both[edge, ]), collapse = "-")),
        chance * p / length(open)
      )
    }
  }
  step(root, root, rep(TRUE, nrow(both)), NULL, 1)
  unlist(found)
}

sampled_trees <- function(network, probe) {
  vapply(
    1:3000,
    function(seed) {
      paste(c(":", edge_keys(explore(network, probe, seed))), collapse = " ")
    },
    ""
  )
}

test_that("trees have the distribution found by enumeration", {
  network <- network_of("a-b a-c b-c b-d c-d d-e")
  for (order in c("breadth", "depth")) {
    exact <- enumerate_trees(network, "a", 0.7, order == "depth")
    expect_frequencies(sampled_trees(network, probe_tree(0.7, from = "a", order = order)), exact)
  }
})

test_that("the sweep of a grown tree has that distribution too", {
  network <- network_of("2-1 3-1 4-2 5-4 6-2")
  expect_frequencies(
    sampled_trees(network, probe_tree(0.6, from = 4)),
    enumerate_trees(network, 4, 0.6, FALSE)
  )
})

test_that("starts are the hubs, or all nodes, with equal chances", {
  network <- network_of("a-b b-c c-d")
  starts <- function(start) {
    vapply(1:1000, function(s) all_names(explore(network, probe_tree(0, start), s)), "")
  }
  expect_frequencies(starts("hub"), c(b = 0.5, c = 0.5))
  expect_frequencies(starts("random"), c(a = 1, b = 1, c = 1, d = 1) / 4)
})

test_that("a tree stays in its component", {
  network <- network_of("a-b b-c c-a d-e f-f")
  expect_output(print(explore(network, probe_tree(1, from = "a"))), "3 of 6 nodes and 2 edges")
  expect_output(print(explore(network, probe_tree(1, from = "f"))), "1 of 6 nodes and 0 edges")
  expect_output(print(explore(network, probe_tree(0, from = "a"))), "1 of 6 nodes and 0 edges")
})

test_that("`from` is a name, never a position", {
  network <- network_of("30-2 2-10 10-7")
  expect_equal(all_names(explore(network, probe_tree(0, from = 2))), "2")
  expect_equal(all_names(explore(network, probe_tree(0, from = "30"))), "30")
  expect_same_network(explore(network, probe_tree(1, from = 2)), network)
  expect_refusal(explore(network, probe_tree(1, from = 1)), "no node 1")
  expect_refusal(simulate_exploration(model_ba(5), probe_tree(1, from = 6)), "no node 6")
})

test_that("a random regular graph gives the law of Achlioptas and others", {
  for (delta in c(3, 6)) {
    model <- model_configuration(rep(delta, 5e4))
    a <- 1 / (delta - 2)
    j <- seq_len(delta) - 1
    law <- a * gamma(delta) * gamma(j + a) / (gamma(delta + a) * factorial(j))
    for (probe in list(probe_tree(1), probe_traceroute())) {
      expect_mean(binned_groups(simulate_exploration(model, probe, 25, 1), j + 1) / 5e4, law)
      expect_relative(predict_degrees(model, probe, j + 1)$probability, law, 1e-5)
    }
  }
})

test_that("an ER graph gives Clauset and Moore's law", {
  model <- model_er(5e4, 8 / (5e4 - 1))
  share <- uniroot(function(s) 1 - exp(-8 * s) - s, c(0.5, 1), tol = 1e-12)$root
  law <- vapply(
    0:7,
    function(j) {
      integrate(function(t) dpois(j, 8 * exp(-8 * t)), 0, share, rel.tol = 1e-10)$value / share
    },
    0
  )
  counts <- binned_groups(simulate_exploration(model, probe_tree(1), 25, 1), 1:9)
  expect_mean(prop.table(counts, 2)[1:8, ], law)
  expect_relative(predict_degrees(model, probe_traceroute(), 1:8)$probability, law, 1e-6)
})
