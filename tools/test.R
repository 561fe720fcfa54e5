# Builds the package and runs its tests, or those whose file matches a pattern.
#   Rscript tools/test.R [pattern]
# A test that lacks a suggested package or TRACEBIAS_DATA is skipped. Where CI
# is set, all suggested packages are installed and a skip is a failure.

source("tools/setup.R")
in_ci <- isTRUE(as.logical(Sys.getenv("CI")))
suggested <- declared("Suggests")
install_tracebias(suggested[in_ci | package_name(suggested) %in% c("testthat", "callr")])

Sys.setenv(NOT_CRAN = "true")
results <- as.data.frame(testthat::test_dir(
  "tests/testthat",
  filter = c(commandArgs(trailingOnly = TRUE), ".")[1],
  package = "tracebias",
  load_package = "installed",
  reporter = "check",
  stop_on_failure = FALSE
))
failed <- sum(results$failed, results$error, if (in_ci) c(results$skipped, results$warning))
cat(sum(results$passed), "passed,", failed, "failed\n")
quit(status = as.integer(failed > 0))
