test_that("every object answers the usual generics", {
  withr::local_pdf(NULL)
  model <- model_zipf(3000, 8, 2.6)
  seen <- explore(sample_network(model, 1), probe_traceroute(4), 1)
  runs <- simulate_exploration(model, probe_edges(0.5), 40, 1)
  fit <- fit_exponent(seen)
  objects <- list(
    seen,
    runs,
    fit,
    fit_frechet(runs),
    sweep_exploration(model, probe_edges(0.5), 3, 1),
    recover_degrees(seen, seed = 1),
    infer_exponent(seen, seed = 1),
    project_sources(seen, seed = 1),
    test_model(seen, model, replicates = 20, seed = 1),
    compare_exponents(fit, fit)
  )
  for (object in c(objects, list(model, probe_tree(1)))) {
    expect_lt(length(utils::capture.output(summary(object))), 100)
    expect_gt(nrow(as.data.frame(object)), 0)
    expect_gt(nrow(tidy(object)), 0)
    for (generic in list(confint, logLik, predict, vcov)) {
      expect_gt(length(tryCatch(generic(object), tracebias_error = conditionMessage)), 0)
    }
  }
  for (object in objects) {
    expect_s3_class(expect_invisible(plot(object)), "ggplot")
  }
  expect_refusal(plot(model), "no plot")
})

test_that("a fit's likelihood, predictions and variance are the power law's", {
  withr::local_seed(1)
  k <- draw_power_law(5000, 2.5)
  fit <- fit_exponent(k, "mle", 3)
  tail <- k[k >= 3]
  zeta <- sum((3:1e6)^-fit$gamma)
  expect_equal(c(logLik(fit)), sum(log(tail^-fit$gamma / zeta)), tolerance = 1e-6)
  expect_equal(
    predict(fit, 2:3)$probability,
    c(NA, mean(k >= 3) * 3^-fit$gamma / zeta),
    tolerance = 1e-6
  )
  # A variance from 200 resamples has a relative error of 10%.
  expect_relative(c(vcov(fit, seed = 1)), (fit$gamma - 1)^2 / length(tail), 0.45)
  expect_refusal(logLik(fit_exponent(k)), "mle")
  network <- sample_network(model_ba(500), 1)
  copies <- simulate_exploration(network, NULL, 10, 1)
  expect_equal(logLik(fit_exponent(copies, "mle", 2)), logLik(fit_exponent(network, "mle", 2)))
})

test_that("a Frechet fit's likelihood and predictions are the law's", {
  withr::local_seed(1)
  maxima <- round(50 * rexp(400)^(-1 / 1.5))
  fit <- fit_frechet(maxima)
  cdf <- function(x) exp(-(x / fit$scale)^(1 - fit$gamma))
  chance <- function(k) (cdf(k + 0.5) - cdf(k - 0.5)) / (1 - cdf(0.5))
  expect_equal(predict(fit, c(0, 30, 90))$probability, c(NA, chance(c(30, 90))))
  expect_equal(c(logLik(fit)), sum(log(chance(maxima))))
  expect_equal(confint(fit, "scale", seed = 1), confint(fit, seed = 1)[2, , drop = FALSE])
  expect_refusal(fit_frechet(sample_network(model_ba(100), 1)), "maximum degree")
})

test_that("what a warning says is not printed again", {
  network <- sample_network(model_er(3000, 0.003), 1)
  jobs <- expression(fit_exponent(network), infer_exponent(network, probe = probe_edges(0.5)))
  for (job in jobs) {
    expect_warning(result <- eval(job), "See plot")
    expect_false(any(grepl("See plot", utils::capture.output(result))))
  }
})

test_that("a recovery and a projection are estimates too", {
  network <- sample_network(model_zipf(2e4, 8, 2.8), 1)
  k <- degrees(network)
  bounds <- vapply(
    1:40,
    function(seed) {
      confint(recover_degrees(explore(network, probe_edges(0.5), seed)), "mean_degree")
    },
    numeric(2)
  )
  expect_gte(sum(bounds[1, ] < mean(k) & mean(k) < bounds[2, ]), qbinom(1e-4, 40, 0.95))

  plan <- project_sources(explore(network, probe_traceroute(6, 200), 1), c(3, 12, 24), 1)
  expect_equal(coef(plan), setNames(plan$edges, c(3, 12, 24)))
  expect_equal(confint(plan), cbind(plan$lower, plan$upper), ignore_attr = TRUE)
  expect_equal(confint(plan[3, ]), confint(plan, "24"))
  expect_gt(confint(plan, "24", level = 0.5)[1], plan$lower[3])
  expect_refusal(confint(plan, "gamma"), "`parm`")
})
