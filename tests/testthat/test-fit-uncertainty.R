test_that("resamples from a law follow it", {
  law <- list(gamma = 1.7, k_min = 3, k_max = 5000)
  table <- list(list(degree = c(1, 3), count = c(2e4, 8e4)))
  drawn <- cpp_resample(table, law, 1, 1, 1)[[1]]
  cuts <- c(1, 3, 4, 5, 8, 30, 200, 3000)
  chance <- c(0.2, 0.8 * prop.table(tapply((3:5000)^-1.7, findInterval(3:5000, cuts), sum)))
  expect_frequencies(rep(findInterval(drawn$degree, cuts), drawn$count), setNames(chance, 1:8))
})

test_that("resampled counts are binomial", {
  for (size in c(12, 1e4, 1e12)) {
    table <- list(list(degree = 1:2, count = c(0.25, 0.75) * size))
    drawn <- vapply(
      cpp_resample(table, NULL, 1, 1:4000, 2),
      function(resample) sum(resample$count[resample$degree == 1]),
      0
    )
    cuts <- unique(qbinom(c(0.02, 0.2, 0.5, 0.8, 0.98), size, 0.25))
    chance <- diff(c(0, pbinom(cuts, size, 0.25), 1))
    expect_frequencies(findInterval(drawn, cuts + 1), setNames(chance, seq_along(chance) - 1))
  }
})

test_that("on true power laws, intervals cover and p-values are uniform", {
  withr::local_seed(1)
  samples <- matrix(draw_power_law(100 * 1000, 2.5), 1000)
  for (method in c("mle", "auto")) {
    results <- apply(samples, 2, function(x) {
      fit <- fit_exponent(x, method)
      p_value <- suppressMessages(test_power_law(fit, 39))$p.value
      c(prod(confint(fit, replicates = 60) - 2.5) < 0, p_value)
    })
    expect_gte(sum(results[1, ]), qbinom(1e-4, 100, 0.95))
    expect_frequencies(ceiling(4 * results[2, ]), setNames(rep(0.25, 4), 1:4))
  }
})

test_that("an interval for runs has the spread between replicates", {
  fits <- lapply(1:40, function(seed) {
    fit_exponent(simulate_exploration(model_threshold(2000, 9), NULL, 25, seed), "mle", 5)
  })
  half_width <- mean(vapply(fits, function(fit) diff(c(confint(fit))) / 2, 0))
  spread <- sd(vapply(fits, coef, 0))
  # The log of a standard deviation from 40 values has a standard error of 0.113.
  expect_lt(abs(log(half_width / (qt(0.975, 24) * spread))), 4 * 0.113)
})

test_that("a geometric law is rejected, and a fixed k_min is kept", {
  fit <- fit_exponent(qgeom((1:2000 - 0.5) / 2000, 0.2) + 1, "mle", k_min = 1)
  result <- test_power_law(fit, 200, 1)
  expect_s3_class(result, "htest")
  expect_lt(result$p.value, 0.01)
  refits <- bootstrap_fits(fit, 50, 1)
  expect_equal(unique(refits$k_min), 1)
  expect_gt(sd(refits$gamma), 0)
  expect_refusal(test_power_law(fit_exponent(1:100, "slope")), "1 or less")
})

test_that("a bootstrap says how many replicates had no estimate", {
  for (method in c("mle", "slope")) {
    fit <- fit_exponent(c(rep(1, 40), 2, 3), method, seed = 1)
    expect_message(confint(fit, replicates = 60, seed = 1), "of 60 replicates had no estimate")
  }
})

test_that("the word counts' p-value is igraph's", {
  fit <- fit_exponent(scan(published("degrees", "csn-words.txt"), quiet = TRUE), "mle")
  # igraph 2.3.4 gives 0.675 from 625 replicates.
  expect_lt(abs(test_power_law(fit, 2000, 1)$p.value - 0.675), 4 * 0.021)
})

test_that("each rival wins on its own data", {
  withr::local_seed(1)
  k <- 1:5000
  samples <- list(
    "log-normal" = round(rlnorm(5000, 2, 1)),
    exponential = rgeom(5000, 0.1) + 1,
    Poisson = rpois(5000, 9),
    "stretched exponential" = round(rweibull(5000, 0.6, 20)),
    "power law with cut-off" = sample(k, 5000, TRUE, k^-0.8 * exp(-k / 200))
  )
  for (rival in names(samples)) {
    rows <- compare_tails(fit_exponent(samples[[rival]], "mle", k_min = 1))
    expect_equal(rows$favoured[rows$rival == rival], rival)
    # A rival that contains it can gain only by chance: half a chi-squared.
    expect_lt(rows$log_ratio[rows$rival == rival] - min(rows$log_ratio), qchisq(1 - 1e-4, 1) / 2)
  }
  rows <- compare_tails(fit_exponent(draw_power_law(5000, 2.5), "mle", k_min = 1))
  expect_equal(rows$favoured[2], "power law")
  expect_gt(rows$log_ratio[3], 0)
  expect_gt(min(rows$p_value[-(2:3)]), 1e-4)
})

test_that("the cut-off's test matches direct maximisation", {
  withr::local_seed(1)
  k <- 2:900
  x <- sample(k, 2000, TRUE, k^-1.5 * exp(-k / 1500))
  likelihood <- function(at) {
    log_term <- -at[1] * log(k) - exp(at[2]) * k
    sum(log_term[x - 1]) - 2000 * log(sum(exp(log_term)))
  }
  best <- optim(c(1.5, -7), likelihood, control = list(fnscale = -1, reltol = 1e-13))$value
  fit <- fit_exponent(x, "mle", 2, 900)
  deviance <- 2 * (best - fit$log_likelihood)
  row <- compare_tails(fit)[5, ]
  expect_equal(
    c(row$statistic, row$p_value),
    c(deviance, pchisq(deviance, 1, lower.tail = FALSE)),
    tolerance = 1e-3
  )
})

test_that("Vuong's statistics agree with poweRlaw's", {
  skip_if_not_installed("poweRlaw")
  withr::local_seed(1)
  x <- ceiling(rlnorm(1500, 1, 1.2))
  theirs <- lapply(
    list(poweRlaw::displ, poweRlaw::dislnorm, poweRlaw::disexp, poweRlaw::dispois),
    function(family) {
      law <- family$new(x)
      law$setXmin(3)
      law$setPars(suppressWarnings(poweRlaw::estimate_pars(law)))
      law
    }
  )
  expected <- vapply(
    theirs[-1],
    function(rival) poweRlaw::compare_distributions(theirs[[1]], rival)$test_statistic,
    0
  )
  expect_relative(compare_tails(fit_exponent(x, "mle", 3))$statistic[1:3], expected, 5e-3)
})

test_that("the Frechet fit recovers both parameters, also below a cut", {
  withr::local_seed(1)
  draws <- replicate(30, round(12 * rexp(1000)^(-1 / 1.4)))
  expect_mean(apply(draws, 2, function(x) coef(fit_frechet(x))), c(2.4, 12))
  expect_mean(apply(draws, 2, function(x) coef(fit_frechet(x, k_max = 40))), c(2.4, 12))
  fit <- fit_frechet(draws[, 1])
  table <- tidy(fit, conf.int = TRUE, seed = 1)
  # The shape's standard error is 0.78 of it over the root of the sample size.
  expect_relative(table$conf.high[1] - table$estimate[1], 1.96 * 0.78 * 1.4 / sqrt(1000), 0.25)
  expect_equal(glance(fit)$n_tail, 1000)
  expect_output(print(fit), "1,000 of 1,000 maxima")
  expect_refusal(fit_frechet(c(3, 3, 4)), "three or more")
})

test_that("tidiers report the fit", {
  fit <- fit_exponent(degrees_a, "mle")
  table <- tidy(fit, conf.int = TRUE, conf.level = 0.9, seed = 1)
  expect_equal(
    unlist(table[-1]),
    c(fit$gamma, confint(fit, level = 0.9, seed = 1)),
    ignore_attr = TRUE
  )
  expect_equal(colnames(confint(fit, seed = 1)), c("2.5 %", "97.5 %"))
  expect_equal(glance(fit)[c("method", "n_tail")], data.frame(method = "mle", n_tail = 100))
})

test_that("the cut-off's test rejects true power laws at most 5% of the time", {
  withr::local_seed(1)
  for (gamma in c(2, 2.5, 3)) {
    samples <- matrix(draw_power_law(400 * 500, gamma), 500)
    p <- apply(samples, 2, function(x) compare_tails(fit_exponent(x, "mle", 1))$p_value[5])
    expect_lte(sum(p < 0.05), qbinom(0.99, 400, 0.05))
  }
})

test_that("intervals stay above 1, or are refused", {
  few <- c(8, 7, 3, 3, 2, 2, rep(1, 6))
  for (k_min in list(NULL, 1)) {
    expect_gt(suppressMessages(confint(fit_exponent(few, "mle", k_min), seed = 1))[1], 1)
  }
  expect_false(isTRUE(confint(suppressWarnings(fit_exponent(few)))[1] <= 1))
  expect_refusal(suppressMessages(confint(fit_exponent(c(1, 2), "mle"), seed = 1)), "too few")
})

test_that("the default's interval holds the far tail's exponent of explored networks", {
  runs <- simulate_exploration(model_ba(1e5), probe_tree(0.5), 1000, 1)
  expect_lt(prod(confint(fit_exponent(runs)) - 2.5), 0)
  expect_lt(confint(fit_exponent(runs))[2], 3)
  bounds <- vapply(
    1:100,
    function(seed) confint(fit_exponent(simulate_exploration(runs$model, runs$probe, 1, seed))),
    numeric(2)
  )
  expect_gte(sum(bounds[1, ] < 2.5 & 2.5 < bounds[2, ]), 90)
})

test_that("copies of one network have that network's interval", {
  network <- sample_network(model_ba(5000, 2), 1)
  copies <- simulate_exploration(network, NULL, 8, 1)
  for (arguments in list(list("auto"), list("mle"), list("mle", 4))) {
    bounds <- function(x) confint(do.call(fit_exponent, c(list(x), arguments)), seed = 1)
    expect_equal(bounds(copies), bounds(network))
  }
})

test_that("the cut-off is found where it is far from the power law, and a tie is no verdict", {
  rows <- read.csv(published("degrees", "konect-sequences.csv.gz"))
  compare <- function(name) compare_tails(fit_exponent(rows[rows$network == name, -1], "mle"))
  # The cut-off contains the exponential, so it must do at least as well.
  steep <- compare("TwitterICWSM_out")
  expect_lt(steep$log_ratio[5], steep$log_ratio[2])
  tied <- compare("TREC_domain1")
  expect_lt(abs(tied$log_ratio[1]), 0.01)
  expect_equal(tied$favoured[1], "neither")
})
