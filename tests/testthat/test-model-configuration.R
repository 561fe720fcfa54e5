test_that("stubs are matched uniformly, and the erased edges are counted", {
  model <- model_configuration(c(2, 2, 2))
  sizes <- vapply(1:3000, function(s) n_edges(suppressMessages(sample_network(model, s))), 0)
  # Of the 15 matchings, 8 are triangles, 6 a loop and a double edge, 1 all loops.
  expect_frequencies(sizes, c(`0` = 1, `1` = 6, `3` = 8) / 15)
  expect_message(sample_network(model, which(sizes == 1)[1]), "1 loop, 1 repeated edge")

  runs <- simulate_exploration(model, NULL, 100, 1)
  expect_output(print(runs), paste("erased in all:", 300 - sum(runs$edges)))
})

test_that("impossible degrees are refused", {
  expect_refusal(model_configuration(c(1, 1, 1)), "even sum")
  expect_refusal(model_configuration(c(3, 1)), "below the number of nodes")
})
