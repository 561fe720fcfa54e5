traced <- function(sources, seed = 1) {
  explore(sample_network(model_zipf(3000, 8, 2.6), 1), probe_traceroute(sources, 200), seed)
}

test_that("fewer sources show the mean over all their subsets", {
  seen <- traced(5)
  brute <- vapply(
    1:5,
    function(size) {
      rowMeans(utils::combn(seen$sources, size, function(sources) {
        kept <- as_paths(seen, sources)
        c(n_nodes(kept), n_edges(kept))
      }))
    },
    c(0, 0)
  )
  plan <- project_sources(seen, 1:5, 1)
  expect_equal(rbind(plan$nodes, plan$edges), brute)
  expect_equal(plan$gamma[5], fit_exponent(seen)$gamma)
})

test_that("the curve is iNEXT's, also past one word of sources", {
  skip_if_not_installed("iNEXT")
  seen <- traced(70)
  times <- table(unlist(lapply(seen$sources, function(source) edge_keys(as_paths(seen, source)))))
  sizes <- c(1, 7, 40, 69)
  peer <- iNEXT::iNEXT(c(70, as.vector(times)), 0, "incidence_freq", sizes, se = FALSE)
  peer <- peer$iNextEst$size_based
  expect_equal(project_sources(seen, sizes, 1)$edges, peer$qD[match(sizes, peer$t)])
})

test_that("the interval holds what more sources show", {
  covers <- vapply(
    1:20,
    function(seed) {
      all <- traced(30, seed)
      plan <- project_sources(as_paths(all, all$sources[1:10]), 30, 1)
      plan$lower < n_edges(all) && n_edges(all) < plan$upper
    },
    NA
  )
  expect_gte(sum(covers), stats::qbinom(1e-4, 20, 0.95))
})

test_that("partial feeds do not change what full ones would add", {
  seen <- traced(8)
  hops <- do.call(
    c,
    lapply(seen$sources, function(source) {
      edges <- asplit(as.matrix(as.data.frame(as_paths(seen, source))), 1)
      stats::setNames(lapply(edges, as.vector), rep(source, length(edges)))
    })
  )
  partial <- stats::setNames(lapply(1:20, function(i) -c(i, 100 + i)), paste0("p", 1:20))
  with_partial <- project_sources(as_paths(c(hops, partial)), 28 + 8, 1)
  expect_equal(with_partial$edges - 20, project_sources(seen, 16, 1)$edges)
})

test_that("a projection advises, draws, and keeps to its range", {
  seen <- traced(6)
  plan <- project_sources(seen, seed = 1)
  expect_output(print(plan), "The next would add.*Half as many.*The measured exponent")
  expect_draws(autoplot(plan))
  expect_refusal(project_sources(seen, 49), "at most 48")
  expect_equal(project_sources(traced(3), seed = 1)$kind, rep("seen", 3))
  expect_refusal(project_sources(traced(1)), "2 to 1,024")
  seen$columns$edges$seen_by[3, 1] <- 64L
  expect_refusal(project_sources(seen), "damaged")
})

test_that("the band from five BGP peers reaches what all of them saw", {
  for (file in c("routeviews-2008.txt.gz", "routeviews-ipv6-2015.txt.gz")) {
    all <- suppressMessages(read_paths(published("paths", file)))
    full <- all$sources[all$paths > max(all$paths) / 2]
    # All the peers are a sample too, so the truth lies at or above what they saw.
    least <- true_at_least(all, 2:10)
    for (peers in split(full[1:15], 1:3)) {
      curve <- as.data.frame(recover_degrees(as_paths(all, peers), seed = 1))
      expect_true(all(curve$upper[2:10] >= least))
    }
  }
})

test_that("each source is credited with the edges that only it saw", {
  seen <- traced(5)
  without <- vapply(
    seen$sources,
    function(one) n_edges(as_paths(seen, setdiff(seen$sources, one))),
    0
  )
  expect_equal(cpp_incidence(seen)$alone, n_edges(seen) - unname(without))
})
