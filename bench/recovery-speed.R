# Recovery by simulation, against version 0.2.0: Rscript bench/recovery-speed.R library
# The argument is the library that holds 0.2.0. Each case runs in a new process, on one thread.

source("bench/common.R")
old_library <- commandArgs(trailingOnly = TRUE)[1]

# The size, the probe, and how many times faster than 0.2.0 it should be.
cases <- list(
  list(1e4, quote(probe_traceroute(5)), 0.25),
  list(1e4, quote(probe_tree(0.5)), 0.25),
  list(1e4, quote(probe_crawl(0.1, "walk")), 0.25),
  list(1e6, quote(probe_traceroute(5)), 5),
  list(2e5, quote(probe_traceroute(200)), 10)
)

# The seconds, and the megabytes that recovery adds to the process at its peak. Linux only.
measure <- function(n, probe) {
  library(tracebias)
  options(tracebias.threads = 1)
  seen <- explore(sample_network(model_zipf(n, 6, 2.7), 1), eval(probe), 1)
  peak <- function() {
    as.numeric(gsub("\\D", "", grep("VmHWM", readLines("/proc/self/status"), value = TRUE))) / 1024
  }
  gc()
  cat("5", file = "/proc/self/clear_refs")
  before <- peak()
  seconds <- replicate(if (n > 1e4) 1 else 5, system.time(recover_degrees(seen, seed = 1))[[1]])
  c(min(seconds), peak() - before)
}

print_table(lapply(cases, function(case) {
  ours <- callr::r(measure, case[1:2])
  old <- callr::r(measure, case[1:2], libpath = c(old_library, .libPaths()))
  data.frame(
    probe = deparse(case[[2]]),
    n = case[[1]],
    seconds = ours[1],
    `0.2.0` = old[1],
    ratio = old[1] / ours[1],
    target = case[[3]],
    MB = ours[2],
    `0.2.0, MB` = old[2],
    check.names = FALSE
  )
}))
