# These need an R process of their own, to signal it.

start_r <- function(job, ...) {
  process <- callr::r_bg(job, list(...), stdout = "|", stderr = NULL)
  withr::defer(process$kill(), parent.frame())
  process
}

next_line <- function(process) {
  for (attempt in 1:600) {
    line <- process$read_output_lines(1)
    if (length(line) > 0) {
      return(line)
    }
    process$poll_io(100)
  }
}

test_that("Ctrl-C stops work that would never end, and R stays usable", {
  skip_on_cran()
  skip_on_os("windows")
  skip_if_not_installed("callr")
  process <- start_r(function() {
    library(tracebias)
    fit <- fit_exponent(sample_network(model_ba(1e5), 1), "hill")
    wide <- fit_exponent(round(1e9 * (1:1e6 / 1e6)^-0.7), "mle", 1e9)
    jobs <- expression(
      explore(sample_network(model_ba(1e6), 1), probe_traceroute(NULL)),
      sweep_exploration(model_ba(1e6), probe_traceroute(NULL), 2, threads = 2),
      test_power_law(fit, 1e7),
      compare_tails(wide)
    )
    for (job in jobs) {
      cat("started\n")
      tryCatch(eval(job), interrupt = function(i) cat("stopped\n"))
    }
    simulate_exploration(model_ba(100), probe_tree(0.5), 4, 1, threads = 2)
  })
  for (job in 1:4) {
    expect_equal(next_line(process), "started")
    Sys.sleep(0.7)
    process$interrupt()
    expect_equal(next_line(process), "stopped")
  }
  process$wait(60000)
  expect_identical(process$get_result(), simulate_exploration(model_ba(100), probe_tree(0.5), 4, 1))
})

test_that("a killed sweep resumes to the identical result", {
  skip_on_cran()
  skip_if_not_installed("callr")
  run <- function(checkpoint) {
    probes <- lapply(1:30 / 30, tracebias::probe_tree)
    tracebias::sweep_exploration(
      tracebias::model_ba(2e4, 2),
      probes,
      10,
      1,
      1,
      checkpoint,
      method = "mle",
      k_min = 2
    )
  }
  folder <- withr::local_tempdir()
  for (wanted in c(2, 11)) {
    process <- start_r(run, folder)
    while (process$is_alive() && length(list.files(folder)) < wanted) {
      Sys.sleep(0.002)
    }
    process$kill()
  }
  expect_gte(length(list.files(folder)), 11)
  expect_identical(run(folder), run(NULL))
})
