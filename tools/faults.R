# Plants faults one at a time in a copy of the source, and checks that the tests
# fail for each: Rscript tools/faults.R [pattern of tests].
# Run tools/test.R first.

source("tools/setup.R")

# The file, the text to replace, its replacement, and the tests to run.
# fmt: skip
faults <- list(
  c("models/ba.cpp", "(growth(1).appeal())", "(growth(1).appeal() + 0.1)", "model"),
  c("models/zipf.cpp", "level < lowest ||", "level < highest ||", "model"),
  c("models/threshold.cpp", "<double>(hub + 1)", "<double>(hub + 2)", "model"),
  c("random/shuffle.h", "rng.below(elder_siblings + 1)", "rng.below(1)", "probe"),
  c("probes/growth.cpp", "rng.below(++followed) == 0", "++followed == 0", "probe"),
  c("probes/traceroute.cpp", "? kBlockSize : 1))", "? kBlockSize : 99))", "probe"),
  c("pairs/growth_sampler.cpp", "link += links_left;", "link += 0;", "probe"),
  c("fit/power_sums.cpp", "-1.0 / 720", "1.0 / 720", "fit"),
  c("fit/power_law.cpp", "if (k != next)", "if (k > next + 1)", "fit"),
  c("fit/tail_index.cpp", "m1 + 1 - 0.5 /", "m1 + 1 - 0.49 /", "fit"),
  c("degree_laws/growth.h", "p : 1 / m", "p : 1 / (m + 0.1)", "predict"),
  c("degree_laws/hidden.cpp", "(1 - std::expm1((gamma - 2) * log_r) /", "(1 + 1 /", "model"),
  c("graph/routes.cpp", "added[i].parent == added", "added[i].parent > added", "traceroute"),
  c("graph/seen_by.cpp", "if (sources.size() == 1)", "if (sources.size() == 2)", "project"),
  c("io/paths.cpp", "hop - 1 != hop_", "hop - 1 < hop_", "read-paths"),
  c("io/paths.cpp", "b / 16 == 1", "b / 16 >= 1", "read-paths"),
  c("io/lines.cpp", "    begin_ = 3;", "    begin_ = 0;", "read-cases|network-files"),
  c("probes/screen.cpp", "(2 - sensitivity_)", "(1.5 - sensitivity_)", "screen"),
  c("probes/crawl_limited.cpp", "is_fire_ ? 0 : most", "is_fire_ ? most > 0 : most", "samplers"),
  c("probes/chain.cpp", "role.kept *= thin", "role.kept = thin", "samplers"),
  c("probes/crawl.cpp", "if (!is_metropolis ||", "if (is_metropolis ||", "samplers"),
  c("recovery/by_response.cpp", "expected_zeros() / 2", "expected_zeros() / 200", "screen"),
  c("recovery/by_response.cpp", "role.share * chances[shown]", "chances[shown]", "recover|screen"),
  c("recovery/by_visits.cpp", "return estimate * square", "return 0 * square", "recover"),
  c("recovery/degree_regression.cpp", "rows.truth[i]) /", "rows.truth[i]) / 2 /", "recover"),
  c("recovery/recovery.cpp", "&& !recovery.has_false", "&& recovery.has_false", "recover")
)

copy <- file.path(tempfile(), "tracebias")
dir.create(copy, recursive = TRUE)
stopifnot(file.copy(c("DESCRIPTION", "NAMESPACE", "R", "src", "inst"), copy, recursive = TRUE))
unlink(dir(copy, "[.](o|so)$", recursive = TRUE, full.names = TRUE))
library <- tempfile()
dir.create(library)
Sys.setenv(R_LIBS = paste(library, Sys.getenv("R_LIBS"), sep = .Platform$path.sep))

r_succeeds <- function(...) system2(file.path(R.home("bin"), "R"), c(...), FALSE, FALSE) == 0

tests_pass <- function(pattern) {
  stopifnot(r_succeeds("CMD", "INSTALL", "-l", shQuote(library), shQuote(copy)))
  call <- bquote(testthat::test_dir(
    "tests/testthat",
    .(pattern),
    package = "tracebias",
    load_package = "installed"
  ))
  r_succeeds("-e", shQuote(deparse1(call)))
}

faults <- Filter(function(fault) grepl(c(commandArgs(TRUE), "")[1], fault[4]), faults)
stopifnot(tests_pass(paste(unique(vapply(faults, `[`, "", 4)), collapse = "|")))
caught <- vapply(
  faults,
  function(fault) {
    path <- file.path(copy, "src", fault[1])
    sound <- readLines(path)
    stopifnot(sum(grepl(fault[2], sound, fixed = TRUE)) == 1)
    writeLines(sub(fault[2], fault[3], sound, fixed = TRUE), path)
    on.exit(writeLines(sound, path))
    is_caught <- !tests_pass(fault[4])
    cat(if (is_caught) "caught in" else "MISSED in", fault[1], "\n")
    is_caught
  },
  NA
)
quit(status = as.integer(!all(caught)))
