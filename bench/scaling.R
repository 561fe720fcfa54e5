# Threads, size and memory: Rscript bench/scaling.R. Needs Linux and callr.

source("bench/common.R")

speed_up <- function(label, model, probe, replicates) {
  seconds <- vapply(
    1:2,
    function(threads) {
      job <- function() simulate_exploration(model, probe, replicates, 1, threads)
      best_time(job, clock = wall_time)
    },
    0
  )
  data.frame(
    ensemble = label,
    `two threads against one` = seconds[1] / seconds[2],
    check.names = FALSE
  )
}
print_table(list(
  speed_up("Figure 1", model_ba(1e5), probe_tree(0.5), 1000),
  speed_up("Figure 2", model_zipf(1e5, 8), probe_tree(0.5), 100),
  speed_up("BA, n = 1e6, tree", model_ba(1e6), probe_tree(0.5), 100),
  speed_up("Figure 4, 1e5 networks", model_er(12800, 0.025), probe_threshold(13), 1e5)
))

# CPU seconds, and the peak memory beyond R's own, in a new process.
in_new_process <- function(call, rounds) {
  callr::r(args = list(call, rounds), function(call, rounds) {
    library(tracebias)
    peak <- function() {
      1024 *
        as.numeric(gsub("\\D", "", grep("VmHWM", readLines("/proc/self/status"), value = TRUE)))
    }
    explore(sample_network(model_ba(10)), probe_tree(1))
    invisible(gc())
    cat("5", file = "/proc/self/clear_refs") # resets the peak
    before <- peak()
    first <- sum(system.time(eval(call))[1:2])
    bytes <- peak() - before
    c(min(first, replicate(rounds - 1, sum(system.time(eval(call))[1:2]))), bytes, peak())
  })
}

growth <- function(label, model) {
  job <- function(n) bquote(explore(sample_network(.(model(n)), 1), probe_tree(0.5), 1))
  sizes <- c(1e6, 1e7, 1e8)
  results <- vapply(sizes, function(n) in_new_process(job(n), if (n < 1e8) 5 else 2), numeric(3))
  ratio <- function(row) c(NA, results[row, -1] / results[row, -3])
  data.frame(
    `sample and explore` = label,
    n = format(sizes),
    seconds = results[1, ],
    `times the last` = ratio(1),
    `peak, GB` = results[3, ] / 1e9,
    `memory, times the last` = ratio(2),
    check.names = FALSE
  )
}
print_table(list(
  growth("BA, m = 1", model_ba),
  growth("Zipf, mean 4", function(n) model_zipf(n, 4))
))

trillion <- in_new_process(
  quote(simulate_exploration(model_ba(1e12), probe_growth(0.2), 10, 1, 1)),
  2
)
cat(sprintf(
  "\nGrowth, n = 1e12, p = 0.2: %.2f s a replicate, peak %.2f GB\n",
  trillion[1] / 10,
  trillion[3] / 1e9
))
