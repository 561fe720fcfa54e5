# Limits and locales that the operating system sets, each in an R of its own.

run_in_shell <- function(setup, code) {
  skip_on_cran()
  skip_on_os(c("windows", "mac"))
  script <- withr::local_tempfile(lines = c("library(tracebias)", deparse(code)))
  withr::local_envvar(R_LIBS = paste(.libPaths(), collapse = ":"), OPENBLAS_NUM_THREADS = "1")
  command <- paste(setup, "&&", shQuote(file.path(R.home("bin"), "Rscript")), shQuote(script))
  system2("bash", c("-c", shQuote(command)), stdout = TRUE)
}

test_that("a write that falls short is an error, and the old file stays", {
  skip_if_not_installed("igraph")
  folder <- withr::local_tempdir()
  paths <- file.path(folder, c("a.csv", "a.txt.gz", "a.mtx", "a.net", "a.gml", "a.graphml"))
  lapply(paths, writeLines, text = "precious")
  output <- run_in_shell(
    "trap '' XFSZ; ulimit -f 102",
    bquote({
      network <- sample_network(model_ba(3e4, 2), 1)
      for (path in .(paths)) {
        writeLines(tryCatch(class(write_network(network, path)), tracebias_error = function(e) {
          gsub("\n", " ", conditionMessage(e))
        }))
      }
    })
  )
  expect_length(grep("^Could not write", output), length(paths))
  expect_equal(unname(vapply(paths, readLines, "")), rep("precious", length(paths)))
  expect_length(list.files(folder, all.files = TRUE, no.. = TRUE), length(paths))
})

test_that("more threads than the system has room for still give the result", {
  job <- quote(sum(simulate_exploration(model_ba(1e4), probe_tree(0.5), 600, 1, 256)$nodes))
  expect_equal(run_in_shell("ulimit -v 2000000", bquote(cat(.(job)))), as.character(eval(job)))
})

test_that("under a 2 GB cap, oversized work is an error and R survives", {
  output <- run_in_shell(
    "ulimit -v 2000000",
    quote({
      report <- function(call) writeLines(tryCatch(class(call), tracebias_error = conditionMessage))
      big <- tempfile()
      connection <- file(big, "wb")
      invisible(seek(connection, 5e8, rw = "write"))
      writeBin(1L, connection)
      close(connection)
      report(sample_network(model_ba(1e8)))
      report(read_network(big))
      # With the estimate out of the way, the allocations themselves fail.
      options(tracebias.memory_limit = Inf)
      report(sample_network(model_ba(1e9)))
      report(simulate_exploration(model_ba(1e9), threads = 2))
      report(sample_network(model_ba(10)))
    })
  )
  expect_match(output[1:2], "would take about .* the limit is 1.5")
  expect_match(output[3:4], "ran out of memory")
  expect_equal(output[5], "tracebias_network")
})

test_that("the caps of the process's own control group and its parents are found", {
  root <- withr::local_tempdir()
  cap <- function(path, value) {
    dir.create(dirname(file.path(root, path)), showWarnings = FALSE, recursive = TRUE)
    writeLines(value, file.path(root, path))
  }
  cap("slurm/job/memory.max", "4000")
  cap("slurm/job/step/memory.max", "max")
  cap("slurm/other/memory.max", "10")
  cap("memory/batch/memory.limit_in_bytes", "3000")
  expect_equal(container_memory(file_with("0::/slurm/job/step"), root), 4000)
  expect_equal(container_memory(file_with(c("5:cpu:/slurm", "4:memory:/batch")), root), 3000)
  expect_length(container_memory(tempfile(), root), 0)
})

test_that("accents survive the C locale", {
  path <- file_with(c("from,to", "Z\u00fcrich,Bern"), ".csv")
  output <- run_in_shell(
    "export LC_ALL=C",
    bquote(cat(utf8ToInt(names(degrees(read.csv(.(path))))[1])))
  )
  expect_equal(output, paste(utf8ToInt("Z\u00fcrich"), collapse = " "))
})

test_that("a decimal comma changes no text and no checkpoint", {
  folder <- withr::local_tempdir()
  describe <- function() {
    runs <- simulate_exploration(model_zipf(2000, 2.5), probe_edges(0.5), 3, 1, 1, folder)
    fit <- fit_exponent(runs, "mle")
    list(
      capture.output(runs, fit, fit_frechet(degrees_a)),
      colnames(confint(fit)),
      all_names(as_network(cbind(1.5, 2))),
      tryCatch(fit_exponent(1.5), error = conditionMessage)
    )
  }
  expected <- describe()
  expect_identical(withr::with_options(list(OutDec = ","), describe()), expected)
  withr::defer(suppressWarnings(Sys.setlocale("LC_NUMERIC", "C")))
  skip_if(suppressWarnings(Sys.setlocale("LC_NUMERIC", "de_DE.UTF-8")) == "", "no German locale")
  expect_identical(describe(), expected)
})
