test_that("a number names the same node whatever its type", {
  path <- as_network(data.frame(a = c(99999L, 100000L), b = c(100000, 100001)))
  expect_equal(degrees(path), c(`99999` = 1, `100000` = 2, `100001` = 1))
  mixed <- as_network(data.frame(a = factor(c("x", "100000")), b = c(1e5, 3e9)))
  expect_equal(degrees(mixed), c(x = 1, `100000` = 2, `3000000000` = 1))
  scattered <- as_network(cbind(c(-2e9, 7), c(7, 2e9)))
  expect_equal(as.data.frame(scattered), data.frame(from = c(-2e9, 7), to = c(7, 2e9)))
  expect_equal(n_nodes(cbind("007", "7")), 2)
  expect_refusal(as_network(cbind(2^53, 1)), "too large")
})

test_that("what is dropped is counted in one message", {
  edges <- data.frame(weight = 1, Source = c("a", "b", "a", "c"), Target = c("b", "a", "b", "c"))
  messages <- capture_messages(network <- as_network(edges))
  expect_length(messages, 1)
  expect_match(messages, "1 loop, 2 repeated edges, 1 further column")
  expect_equal(degrees(network), c(a = 1, b = 1, c = 0))
})

test_that("a missing end is an error with its row", {
  expect_refusal(as_network(cbind(1:3, c(2, NA, 1))), "row 2")
  expect_refusal(as_network(cbind(c("a", "b"), c("b", ""))), "row 2")
  expect_refusal(as_network(data.frame(a = TRUE, b = FALSE)), "numbers or text")
  expect_refusal(explore(model_ba(9), probe_tree(1)), "sample_network")
})

test_that("igraph objects convert both ways", {
  skip_if_not_installed("igraph")
  for (network in list(
    network_of("a-b b-c d-d"),
    network_of("30-2 2-10"),
    sample_network(model_er(40, 0.05), 1)
  )) {
    graph <- igraph::as.igraph(network)
    expect_equal(igraph::degree(graph), degrees(network))
    expect_same_network(as_network(graph), network)
  }
  directed <- igraph::set_edge_attr(igraph::make_graph(c(1, 2, 2, 1, 2, 3)), "weight", value = 2)
  expect_message(as_network(directed), "1 repeated edge, directions, weights")
  twins <- igraph::set_vertex_attr(igraph::make_ring(3), "name", value = c("a", "a", "b"))
  expect_message(expect_equal(n_nodes(twins), 3), "node names")
})

test_that("sparse adjacency matrices convert", {
  skip_if_not_installed("Matrix")
  names <- list(letters[1:4], letters[1:4])
  one_way <- Matrix::sparseMatrix(
    c(1, 3, 4),
    c(2, 2, 1),
    x = c(1, 5, 0),
    dims = c(4, 4),
    dimnames = names
  )
  expect_message(network <- as_network(one_way), "directions, weights")
  expect_same_network(network, network_of("a-b b-c d-d"))
  pattern <- Matrix::sparseMatrix(1:2, 2:3, dims = c(4, 4), dimnames = names, symmetric = TRUE)
  expect_same_network(expect_silent(as_network(pattern)), network)
  expect_refusal(as_network(one_way[, 1:3]), "square")
  expect_refusal(as_network(one_way[, 4:1]), "same unique names")
  one_way[1, 2] <- NA
  expect_refusal(as_network(one_way), "NA")
})

test_that("an edited network gets an error", {
  network <- sample_network(model_ba(20, 2), 1)
  edits <- list(
    list(n = 5L),
    list(n = 30L),
    list(n = -1),
    list(n = "a"),
    list(n = 1e12),
    list(from = NULL),
    list(to = network$to[-1]),
    list(to = as.double(network$to)),
    list(to = rev(network$to)),
    list(to = replace(network$to, 3, NA)),
    list(to = replace(network$to, 3, 2000000000L)),
    list(names = letters),
    list(checksum = NULL)
  )
  for (edit in edits) {
    edited <- utils::modifyList(network, edit)
    expect_refusal(explore(edited, probe_tree(1)))
    expect_refusal(degrees(edited), "damaged")
  }
  expect_refusal(degrees(structure(network, layout = 99L)), "newer")
  expect_refusal(sample_network(utils::modifyList(model_ba(9), list(m = 50))), "`n`")
  expect_refusal(sample_network(utils::modifyList(model_ba(9), list(kind = "x"))), "damaged")
})

test_that("a network takes 8 bytes an edge", {
  expect_lt(as.numeric(object.size(sample_network(model_ba(1e5), 1))), 8e5 + 3000)
})

test_that("descriptions print as calls", {
  expect_output(print(model_ba(100, 2)), "model_ba(n = 100, m = 2, gamma = 3)", fixed = TRUE)
  expect_equal(
    format(probe_traceroute(from = c("a", "b"), to = "{c}")),
    "probe_traceroute(from = <2 values>, to = \"{c}\")"
  )
  expect_match(format(probe_hidden(qexp, pmin)), "kernel = <function>")
})
