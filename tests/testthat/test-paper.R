test_that("the paper's claims hold, but for two", {
  skip_on_cran()
  folder <- file.path(withr::local_tempdir(), "new")
  claims <- reproduce_paper(folder)
  expect_equal(
    claims$claim,
    c(
      paste0("fig", rep(1:3, each = 2), c("_true", "_explored")),
      "fig4_exponent",
      "fig4_frechet",
      "fig4_peak_share",
      "growth_m2",
      "tree_m2"
    )
  )
  expect_equal(claims$claim[claims$verdict == "differs"], c("fig4_peak_share", "tree_m2"))
  expect_lt(max(abs(claims$measured - claims$paper)[c(1:8, 10)]), 0.15)
  expect_true(all(claims$lower < claims$measured & claims$measured < claims$upper))
  expect_setequal(
    list.files(folder),
    c(paste0("figure-", 1:4, ".png"), "gamma-m.png", "claims.csv")
  )
  expect_equal(read.csv(file.path(folder, "claims.csv")), claims)
})
