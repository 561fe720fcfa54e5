# Error and coverage of infer_exponent() at n = 1e5, beside the naive fit's
# error: Rscript bench/inference.R [pattern]. Takes about five minutes.

source("bench/common.R")
seeds <- 101:140

ba <- function(m) function(gamma) model_ba(1e5, m, gamma)
zipf <- function(gamma) model_zipf(1e5, 4, gamma)
cases <- list(
  "Tree 0.5 of BA, m = 1" = list(ba(1), probe_tree(0.5)),
  "Tree 0.5 of Zipf, mean 4" = list(zipf, probe_tree(0.5)),
  "Traceroute from 1 of BA, m = 2" = list(ba(2), probe_traceroute()),
  "Traceroute from 1 of Zipf, mean 4" = list(zipf, probe_traceroute())
)

measure <- function(label, gamma) {
  model <- cases[[label]][[1]]
  probe <- cases[[label]][[2]]
  results <- vapply(
    seeds,
    function(seed) {
      seen <- explore(sample_network(model(gamma), seed), probe, seed)
      # A source in a tiny component sees nothing to fit.
      if (n_nodes(seen) < 100) {
        return(rep(NA_real_, 4))
      }
      fit <- suppressWarnings(infer_exponent(seen, model(3), probe, seed))
      c(fit$gamma, confint(fit), fit_exponent(seen, "mle")$gamma)
    },
    numeric(4)
  )
  results <- results[, !is.na(results[4, ])]
  rmse <- function(values) sqrt(mean((values - gamma)^2, na.rm = TRUE))
  covers <- results[2, ] <= gamma & gamma <= results[3, ]
  data.frame(
    setting = label,
    gamma,
    networks = ncol(results),
    declined = sum(is.na(results[1, ])),
    error = rmse(results[1, ]),
    `naive error` = rmse(results[4, ]),
    `covers, %` = 100 * mean(covers %in% TRUE),
    check.names = FALSE
  )
}

for (label in names(chosen(cases))) {
  print_table(lapply(c(2.5, 3, 3.5), measure, label = label))
}
