# Errors of the estimators: Rscript bench/estimators.R [development | fresh]
# The prices in src/fit/average.cpp were chosen on the development panel alone.

source("bench/common.R")
source("inst/paper/panels.R")

name <- c(commandArgs(trailingOnly = TRUE), "fresh")[1]
panel <- estimator_panels[[name]]
methods <- c("auto", "mle", "hill", "moments", "kernel")

measure <- function(setting, label) {
  samples <- lapply(panel$seeds, panel_degrees, setting = setting)
  truth <- panel_truth(setting)
  igraph_fit <- function(x) igraph::fit_power_law(rep(x$degree, x$count * (x$degree > 0)))$alpha
  standard <- sqrt(mean((vapply(samples, igraph_fit, 0) - truth)^2))
  errors <- panel_errors(samples, truth, methods)
  covered <- vapply(
    c("auto", "mle"),
    function(method) {
      100 *
        mean(vapply(
          samples,
          function(x) {
            bounds <- confint(fit_exponent(x, method), seed = 1)
            bounds[1] <= truth && truth <= bounds[2]
          },
          NA
        ))
    },
    0
  )
  data.frame(
    setting = label,
    truth,
    igraph = standard,
    as.list(errors),
    gain = standard / errors[["auto"]],
    `auto covers, %` = covered[["auto"]],
    `mle covers, %` = covered[["mle"]],
    check.names = FALSE
  )
}

rows <- Map(measure, panel$settings, names(panel$settings))
print_table(rows)
gain <- vapply(rows, `[[`, 0, "gain")
cat(sprintf(
  "\nGain of \"auto\" over igraph: geometric mean %.2f; worst setting %.2f times igraph's error\n",
  exp(mean(log(gain))),
  1 / min(gain)
))
