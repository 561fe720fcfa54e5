## ---- rule
# One rule for every run here: a tail from degree 30, past most of the bend.
tail_fit <- function(models, probes, replicates) {
  sweep <- sweep_exploration(models, probes, replicates, seed, method = "mle", k_min = 30)
  as.data.frame(sweep)
}

## ---- sizes
sizes <- 10^seq(4, 12, by = 2)
by_size <- do.call(
  rbind,
  Map(tail_fit, lapply(sizes, model_ba), list(probe_growth(0.2)), c(2000, 1000, 200, 25, 6))
)
by_size <- rbind(
  by_size,
  do.call(
    rbind,
    Map(tail_fit, lapply(sizes[1:3], model_ba), list(probe_growth(0.5)), c(2000, 200, 25))
  )
)

## ---- settings
settings <- expand.grid(mp = c(0.45, 0.75), gamma = c(2.5, 3, 4), m = 1:3)
# The number reached grows as n^beta; n is chosen to keep that at 1e6.
settings$beta <- (1 + settings$mp * (settings$gamma - 2)) / (settings$gamma - 1)
settings$n <- signif(1e6^(1 / settings$beta), 1)
by_setting <- do.call(
  rbind,
  Map(
    function(n, m, gamma, mp) tail_fit(model_ba(n, m, gamma), probe_growth(mp / m), 25),
    settings$n,
    settings$m,
    settings$gamma,
    settings$mp
  )
)

## ---- reach
reach <- expand.grid(n = 10^(2:6), mp = c(0.6, 1, 1.4))
reach$predicted <- mapply(
  function(n, mp) predict_reach(model_ba(n, 2), probe_growth(mp / 2)) / n,
  reach$n,
  reach$mp
)
reach$simulated <- mapply(
  function(n, mp) {
    runs <- simulate_exploration(model_ba(n, 2), probe_growth(mp / 2), 100, seed)
    mean(as.data.frame(runs)$nodes) / n
  },
  reach$n,
  reach$mp
)
