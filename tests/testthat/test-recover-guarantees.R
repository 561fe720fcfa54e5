# What ?recover_degrees promises of every probe.

network <- linked_zipf(3000, 8)
probes <- probes_at()
seen <- lapply(probes, function(probe) explore(network, probe, 2))
recovered <- lapply(seen, recover_degrees, seed = 1)

# As a user would hold it: full degrees, or else edges.
own_data <- function(seen) if (is.null(seen$full_degree)) as.data.frame(seen) else degrees(seen)

test_that("a complete observation comes back exactly", {
  connected <- sample_network(model_ba(400, 2), 1)
  complete <- list(
    probe_edges(1),
    probe_nodes(1),
    probe_screen(1, 1),
    probe_crawl(1),
    probe_crawl(1, "walk", reports = "full"),
    probe_crawl(1, "fire"),
    probe_traceroute(NULL),
    probe_threshold(0),
    probe_hidden(qunif, function(x, y) rep(1, length(x))),
    probe_chain(probe_edges(1), probe_crawl(1)),
    probe_custom(identity)
  )
  for (probe in complete) {
    whole <- recover_degrees(explore(connected, probe, 1), seed = 1)
    expect_lt(distance(whole, connected), 1e-6)
    expect_equal(unname(coef(whole)), c(mean(degrees(connected)), 400), tolerance = 1e-6)
    expect_equal(augment(whole)$degree, augment(whole)$seen)
  }
  regular <- as.data.frame(recover_degrees(rep(19, 1e4), probe_edges(1)))
  expect_equal(regular$upper[19:20], c(1, 0))
})

test_that("the size is at least the nodes seen, and a fraction fixes it", {
  for (name in names(probes)) {
    alone <- recover_quietly(own_data(seen[[name]]), probes[[name]])
    linked <- sum(degrees(seen[[name]]) > 0)
    expect_true(alone$status != "ok" || confint(alone, "n")[1] >= linked, label = name)
    if (!is.null(probes[[name]]$fraction) && !is.null(seen[[name]]$full_degree)) {
      expect_equal(alone$n, round(linked / probes[[name]]$fraction))
    }
  }
  most <- probe_crawl(0.9, reports = "full")
  expect_refusal(recover_degrees(rep(1:4, 250), most, n = 1e6), "contradict")
})

test_that("at least as many nodes reach each degree as were seen to", {
  for (name in names(probes)) {
    counts <- degree_counts(recovered[[name]])
    k <- degrees(seen[[name]])
    reaching <- function(j) sum(counts$count[counts$degree >= j]) - sum(k >= j)
    expect_gte(min(vapply(seq_len(max(k)), reaching, 0)), -1e-6, label = name)
  }
})

test_that("where each edge is found with a known chance, the mean agrees with the edges seen", {
  baits <- length(seen$screen$baits) / n_nodes(network)
  chances <- c(
    edges = 0.4,
    nodes = (n_nodes(seen$nodes) / n_nodes(network))^2,
    screen = 1 - (1 - baits * 0.6)^2
  )
  for (name in names(chances)) {
    edges <- recovered[[name]]$mean_degree * recovered[[name]]$n / 2
    expect_relative(edges * chances[[name]], n_edges(seen[[name]]), 1e-3)
  }
})

test_that("a small change of a setting, or a few loops, move the answer far less than its band", {
  nearly <- probes_at(1.01)
  for (name in names(probes)) {
    data <- own_data(seen[[name]])
    answer <- function(x, probe) recover_degrees(x, probe, n_nodes(network), 1)
    before <- answer(data, probes[[name]])
    curve <- as.data.frame(before)
    allowed <- max(curve$upper - curve$lower) / 4
    expect_lt(largest_gap(before, answer(data, nearly[[name]])), allowed, label = name)
    if (is.data.frame(data)) {
      loops <- rbind(data, data.frame(from = -(1:3), to = -(1:3)))
      with_loops <- suppressMessages(answer(loops, probes[[name]]))
      expect_lt(largest_gap(before, with_loops), allowed, label = name)
    }
  }
  huri <- suppressMessages(read_network(published("formats", "HuRI.tsv.gz")))
  for (sensitivity in c(0.8, 0.9, 1)) {
    expect_equal(
      recover_degrees(huri, probe_screen(1, sensitivity), 17408)$mean_degree,
      2 * n_edges(huri) / (1 - (1 - sensitivity)^2) / 17408
    )
  }
})

test_that("a step that keeps everything changes nothing", {
  for (name in grep("^full", names(probes), value = TRUE, invert = TRUE)) {
    answer <- function(probe) {
      as.data.frame(recover_degrees(own_data(seen[[name]]), probe, n_nodes(network), 1))
    }
    expect_identical(
      answer(probe_chain(probe_nodes(1), probes[[name]], probe_edges(1))),
      answer(probes[[name]])
    )
  }
})

test_that("other sources, screens or walks give bands that overlap", {
  for (name in names(probes)) {
    again <- recover_degrees(explore(network, probes[[name]], 3), seed = 2)
    expect_true(bands_overlap(again, recovered[[name]]), label = name)
  }
  all <- explore(network, probe_traceroute(12), 1)
  from_all <- recover_degrees(all, seed = 1)
  for (some in split(all$sources, c(1, 1, 2, 3))) {
    expect_true(bands_overlap(recover_degrees(as_paths(all, some), seed = 1), from_all))
  }
})

test_that("on light-tailed networks, the band holds the truth or there is no answer", {
  skip_on_cran()
  cells <- matrix(seq_len(2500), 50)
  grid <- as_network(rbind(
    cbind(c(cells[-1, ]), c(cells[-50, ])),
    cbind(c(cells[, -1]), c(cells[, -50]))
  ))
  coverages <- NULL
  for (light in list(grid, sample_network(model_er(3000, 8 / 3000), 1))) {
    for (probe in probes[names(probes) != "custom"]) {
      answer <- recover_quietly(suppressMessages(explore(light, probe, 1)))
      if (answer$status == "ok") coverages <- c(coverages, coverage(answer, light))
    }
  }
  expect_gte(length(coverages), 10)
  expect_gte(sum(coverages), qbinom(0.01, length(coverages), 0.95))
})
