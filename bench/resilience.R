# Kills, Ctrl-C and the cost of a chunk: Rscript bench/resilience.R. Needs callr.

source("bench/common.R")
set.seed(1)

study <- function(checkpoint, seed = NULL) {
  models <- lapply(1:3, function(m) tracebias::model_ba(1e5, m))
  probes <- lapply(1:20 / 20, tracebias::probe_tree)
  tracebias::sweep_exploration(models, probes, 100, seed, 2, checkpoint, method = "mle")
}

# Each kill comes at a random moment after a process has saved its first piece.
folder <- tempfile()
for (kill in 1:20) {
  saved <- length(list.files(folder))
  process <- callr::r_bg(study, list(folder))
  while (process$is_alive() && length(list.files(folder)) == saved) {
    Sys.sleep(0.005)
  }
  Sys.sleep(runif(1, 0, 0.2))
  stopifnot(process$kill())
}
seed <- readRDS(list.files(folder, full.names = TRUE)[1])$seed
cat("Killed 20 times, leaving", length(list.files(folder)), "pieces.")
cat(" Resumed to the identical result:", identical(study(folder), study(NULL, seed)), "\n")

seconds_to_stop <- function(call, wait) {
  process <- callr::r_bg(args = list(call), function(call) {
    library(tracebias)
    cat("started\n")
    tryCatch(
      repeat {
        eval(call)
      },
      interrupt = function(interrupt) Sys.time()
    )
  })
  while (length(process$read_output_lines()) == 0) {
    process$poll_io(1000)
  }
  Sys.sleep(wait)
  sent <- Sys.time()
  process$interrupt()
  process$wait()
  as.numeric(process$get_result() - sent, units = "secs")
}
calls <- expression(
  sample_network(model_ba(1e8, 3)),
  sample_network(model_zipf(1e8, 4)),
  sweep_exploration(model_ba(1e8, 2), probe_traceroute(2), 4, threads = 2),
  simulate_exploration(model_ba(1e11), probe_growth(0.5), threads = 2),
  confint(fit_exponent(sample_network(model_ba(1e6)), "kernel"), replicates = 1e4)
)
print_table(lapply(calls, function(call) {
  slowest <- max(vapply(c(0.3, 0.9, 1.7, 3.1, 5), seconds_to_stop, 0, call = call))
  data.frame(`Ctrl-C during` = deparse1(call), `slowest of 5, s` = slowest, check.names = FALSE)
}))

# Eight replicates of nothing make eight chunks on two workers.
future::plan(future::multisession, workers = 2)
job <- function() simulate_exploration(model_ba(10), probe_tree(1), 8, 1)
invisible(job())
cat(sprintf(
  "\nA chunk on multisession costs %.0f ms\n",
  1000 * best_time(job, clock = wall_time) / 8
))
