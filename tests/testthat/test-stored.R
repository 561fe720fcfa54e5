# Each folder under stored/ was saved by a release with that layout. Never replace
# them: add a folder for each new layout.
stored <- function(..., layout = 1) test_path("stored", paste0("layout-", layout), ...)

copy_of_checkpoint <- function(name, layout) {
  folder <- withr::local_tempdir(.local_envir = parent.frame())
  file.copy(list.files(stored(name, layout = layout), full.names = TRUE), folder)
  folder
}

checksums <- function(folder) tools::md5sum(list.files(folder, full.names = TRUE))

test_that("objects of layout 1 open", {
  x <- readRDS(stored("objects.rds"))
  expect_same_network(sample_network(x$model, 1), x$network)
  expect_same_network(explore(x$network, x$probe, 1), x$seen)
  expect_equal(degrees(x$named), c(a = 1, b = 2, c = 1))
  expect_equal(simulate_exploration(x$model, x$probe, 30, 1), migrate(x$runs))
  expect_equal(fit_exponent(x$runs, "mle")$gamma, x$fit$gamma)
  expect_equal(glance(x$fit), glance(fit_exponent(x$runs, "mle")))
  # Layout 1 kept the 25 groups, but not that they hold 30 networks.
  expect_equal(confint(x$fit), confint(fit_exponent(x$runs, "mle")), tolerance = 0.02)
  expect_equal(coef(x$frechet), coef(fit_frechet(x$runs)), tolerance = 1e-5)
  expect_lt(prod(confint(x$inference) - x$inference$gamma), 0)
  for (object in x) {
    expect_output(print(object))
  }
  for (object in x[c("runs", "fit", "frechet", "inference", "sweep")]) {
    expect_gt(nrow(ggplot2::layer_data(plot(object))), 0)
  }
})

test_that("a checkpoint of layout 1 resumes", {
  folder <- copy_of_checkpoint("checkpoint", 1)
  x <- readRDS(stored("objects.rds"))
  resumed <- sweep_exploration(
    list(x$model, x$network),
    x$probe,
    30,
    checkpoint = folder,
    method = "mle"
  )
  kept <- setdiff(names(x$sweep), c("lower", "upper"))
  expect_equal(resumed[kept], x$sweep[kept], ignore_attr = c("layout", "class"))
  expect_equal(rbind(x$sweep, resumed)$shift, c(NA, NA, resumed$shift))
})

test_that("a crawl's checkpoint and a default fit of layout 1 open", {
  folder <- copy_of_checkpoint("crawl-checkpoint", 1)
  x <- readRDS(stored("more-objects.rds"))
  before <- checksums(folder)
  runs <- simulate_exploration(model_ba(200, 2), probe_crawl(0.3, "walk"), 4, checkpoint = folder)
  expect_equal(degree_counts(runs), degree_counts(x$runs))
  expect_identical(checksums(folder), before)
  expect_equal(glance(x$fit)$status, "ok")
  expect_lt(prod(confint(x$fit) - x$fit$gamma), 0)
  # An explored network of then knows its size, but not its probe.
  expect_equal(recover_degrees(x$seen, x$probe, seed = 1)$n, 200)
})

test_that("every object of layout 2 gives the answers that it gave then", {
  objects <- readRDS(stored("objects.rds", layout = 2))
  answers <- readRDS(stored("answers.rds", layout = 2))
  for (name in names(objects)) {
    x <- objects[[name]]
    # A Frechet fit's 200 resamples are numbered from 0 now, so one of them is new.
    tolerance <- if (name == "frechet") 0.01 else 1e-7
    expect_equal(
      as.data.frame(x, seed = 1),
      answers$tables[[name]],
      tolerance = tolerance,
      ignore_attr = TRUE,
      label = name
    )
    expect_output(print(x))
    expect_gt(nrow(tidy(x)), 0)
    expect_gt(length(summary(x)), 0)
    if (!inherits(x, c("tracebias_model", "tracebias_probe"))) {
      expect_gt(nrow(ggplot2::layer_data(autoplot(x))), 0)
    }
    if (inherits(migrate(x), "tracebias_estimate")) {
      expect_equal(rownames(confint(x, seed = 1)), names(coef(x)))
    }
  }
  expect_equal(lapply(objects[names(answers$degrees)], degrees), answers$degrees)
  plan <- objects$projection
  expect_equal(confint(plan), cbind(plan$lower, plan$upper), ignore_attr = TRUE)
  refit <- fit_exponent(objects$recovered)
  expect_equal(confint(refit), confint(objects$fit_recovered), tolerance = 1e-3)
  expect_refusal(test_power_law(objects$fit_recovered), "recovered")
})

test_that("an observation of layout 2 becomes the one that is made today", {
  x <- readRDS(stored("objects.rds", layout = 2))
  for (kind in c("edges", "walk", "screen", "traceroute", "chain", "custom")) {
    today <- explore(x$network, x[[paste0("probe_", kind)]], 1)
    expect_equal(as_network(x[[paste0("seen_", kind)]]), today, label = kind)
  }
  expect_setequal(as_network(x$seen_screen)$baits, x$seen_screen$baits)
  paths <- list(a = c(1, 2, 3), a = c(1, 4), b = c(5, 2, 3, "*", 6), b = c(5, 4))
  expect_equal(as_paths(x$paths), suppressMessages(as_paths(paths)))
})

test_that("checkpoints of layout 2 resume, whichever rlang hashed a sampler", {
  x <- readRDS(stored("objects.rds", layout = 2))
  resume <- function(folder, probes) {
    before <- checksums(folder)
    sweep <- function(...) {
      suppressWarnings(sweep_exploration(x$model, probes, 2, ..., method = "mle"))
    }
    expect_equal(sweep(checkpoint = folder), sweep(seed = 1))
    expect_identical(checksums(folder), before)
  }
  probes <- x[paste0("probe_", c("edges", "walk", "screen", "traceroute", "chain"))]
  folder <- copy_of_checkpoint("checkpoint", 2)
  resume(folder, c(probes, list(probe_tree(0.5, from = 2), probe_hidden(qunif, pmin))))
  folder <- copy_of_checkpoint("custom-checkpoint", 2)
  resume(folder, x$probe_custom)

  file <- list.files(folder, full.names = TRUE)
  setting <- list(source = check_model(x$model), probe = check_probe(x$probe_custom))
  saveRDS(replace(readRDS(file), "study", fingerprint(list(setting), 2, rlang::hash)), file)
  resume(folder, x$probe_custom)
})
