# The speed targets: Rscript bench/targets.R [pattern]
# CPU time on one thread, best of five, beside igraph in the same run.

source("bench/common.R")
stopifnot(packageVersion("igraph") >= "2.1.0")
set.seed(1)

ba <- model_ba(1e6)
half_tree <- probe_tree(0.5)
delayedAssign("job_seconds", best_time(function() tabulate(igraph_tree(igraph_ba(1e6), 0.5))))
drawing <- function(model) best_time(function() sample_network(model))
per_replicate <- function(model, probe, replicates, ...) {
  best_time(function() simulate_exploration(model, probe, replicates, seed = 1, ...)) / replicates
}

against_fread <- function(prefix, times) {
  path <- edge_file(sample_network(model_ba(1e6, 5)), prefix)
  peer <- best_time(function() data.table::fread(path, header = FALSE))
  c(best_time(function() read_network(path)), times * peer, 1)
}
by_formula <- function(n, probe) {
  seen <- explore(sample_network(model_zipf(n, 8, 2.7), 1), probe, 1)
  c(best_time(function() recover_degrees(seen)), 0.02, 1)
}
of_huge_network <- function(order) {
  network <- sample_network(model_zipf(1e5, 8, 2.7), 1)
  k <- degrees(explore(network, probe_crawl(0.02, order, reports = "full"), 1))
  time_for <- function(n) {
    probe <- probe_crawl(2000 / n, order, reports = "full")
    best_time(function() recover_degrees(k, probe, seed = 1))
  }
  c(time_for(1e9), time_for(1e5), 1)
}

# Each gives our seconds, the seconds of igraph or of what the row names, and the target ratio.
tracing <- function(sources, target) {
  network <- sample_network(model_ba(1e6, 3))
  graph <- igraph::as.igraph(network)
  c(
    best_time(function() explore(network, probe_traceroute(sources, 1e4))),
    best_time(function() igraph_traceroute(graph, sources, 1e4), if (sources > 10) 1 else 5),
    target
  )
}

unpacked <- function(file) {
  path <- tempfile()
  writeLines(readLines(published("paths", file), warn = FALSE), path)
  path
}

targets <- list(
  "BA, n = 1e6, m = 1" = function() {
    c(drawing(ba), best_time(function() igraph_ba(1e6)), 20)
  },
  "BA, n = 1e6, m = 3" = function() {
    c(drawing(model_ba(1e6, 3)), best_time(function() igraph_ba(1e6, 3)), 20)
  },
  "Zipf, n = 1e6, mean degree 4" = function() {
    c(drawing(model_zipf(1e6, 4)), best_time(function() igraph_zipf(1e6, 4)), 10)
  },
  "ER, n = 1e6, mean degree 10" = function() {
    c(drawing(model_er(1e6, 1e-5)), best_time(function() igraph::sample_gnp(1e6, 1e-5)), 20)
  },
  "Whole job, step by step" = function() {
    job <- function() degree_counts(explore(sample_network(ba), half_tree))
    c(best_time(job), job_seconds, 10)
  },
  "Whole job, a replicate" = function() {
    c(per_replicate(ba, half_tree, 20), job_seconds, 30)
  },
  "Figure 4, a replicate" = function() {
    job <- function() igraph_picking(igraph::sample_gnp(12800, 0.025), 13)
    c(per_replicate(model_er(12800, 0.025), probe_threshold(13), 1e4), best_time(job), 1e4)
  },
  "Growth, n = 1e9, against the whole job at 1e6" = function() {
    c(per_replicate(model_ba(1e9), probe_growth(0.5), 10), job_seconds, 1)
  },
  "Fit by \"mle\", 1e6 degrees" = function() {
    k <- degrees(sample_network(ba))
    c(
      best_time(function() fit_exponent(k, "mle")),
      best_time(function() igraph::fit_power_law(k)),
      20
    )
  },
  "Goodness-of-fit replicate, 1e5 degrees" = function() {
    k <- degrees(sample_network(model_ba(1e5)))
    fit <- fit_exponent(k, "mle")
    # A precision of 0.05 takes 0.25 / 0.05^2 = 100 replicates.
    peer <- function() igraph::fit_power_law(k, p.value = TRUE, p.precision = 0.05)
    c(best_time(function() test_power_law(fit, 100)) / 100, best_time(peer) / 100, 20)
  },
  "Traceroute, 10 sources, 1e4 targets" = function() tracing(10, 15),
  "Traceroute, 64 sources, 1e4 targets" = function() tracing(64, 40),
  "Traceroute, 64 sources, two threads against one, by the clock" = function() {
    network <- sample_network(model_ba(1e6, 3))
    job <- function() explore(network, probe_traceroute(64, 1e4))
    one <- best_time(job, clock = wall_time)
    rlang::local_options(tracebias.threads = 2)
    c(best_time(job, clock = wall_time), one, 1.7)
  },
  "Read 450,000 BGP paths, against fread and strsplit" = function() {
    path <- unpacked("ris-2000.txt.gz")
    peer <- function() {
      strsplit(data.table::fread(path, sep = "|", select = 7)[[1]], " ", fixed = TRUE)
    }
    c(best_time(function() read_paths(path)), best_time(peer), 1)
  },
  "Read Atlas results, against jsonlite" = function() {
    path <- unpacked("atlas-5719599.json.gz")
    peer <- function() jsonlite::stream_in(file(path), verbose = FALSE)
    c(best_time(function() read_paths(path)), best_time(peer), 5)
  },
  "Configuration, degrees of as-caida" = function() {
    k <- unname(degrees(read_network(published("panel", "as-caida.txt.gz"))))
    peer <- function() igraph::sample_degseq(k, method = "vl")
    c(drawing(model_configuration(k)), best_time(peer), 10)
  },
  "Default fit, 1e5 distinct degrees, against 12 fits to 1e4" = function() {
    fitting <- function(n) {
      k <- round(1e9 * runif(n)^(-1 / 1.5))
      best_time(function() fit_exponent(k))
    }
    c(fitting(1e5), 12 * fitting(1e4), 1)
  },
  "Tree prediction for a configuration model, against 10 replicates" = function() {
    model <- model_configuration(degrees(sample_network(model_zipf(1e5, 4, 2.6), 1)))
    job <- function() suppressWarnings(predict_degrees(model, half_tree, 1:1000))
    stopifnot(!is.na(job()$probability[10]))
    c(best_time(job), 10 * per_replicate(model, half_tree, 10), 1)
  },
  "Recovery from edges, n = 1e3, against 20 ms" = function() by_formula(1e3, probe_edges(0.3)),
  "Recovery from nodes, n = 1e6, against 20 ms" = function() by_formula(1e6, probe_nodes(0.3)),
  "Recovery from full degrees, n = 1e6, against 20 ms" = function() {
    by_formula(1e6, probe_crawl(0.1, "walk", reports = "full"))
  },
  "Recovery from a walk of 2,000 in 1e9, against in 1e5" = function() of_huge_network("walk"),
  "Recovery from a Metropolis walk, likewise" = function() of_huge_network("metropolis"),
  "Read 5e6 number ids, against 5 times fread" = function() against_fread("", 5),
  "Read 5e6 text ids, against 1.3 times fread" = function() against_fread("node", 1.3),
  "Read 5e6 lines" = function() {
    path <- edge_file(sample_network(model_ba(1e6, 5)))
    c(best_time(function() read_network(path)), best_time(function() igraph_read(path)), 3)
  }
)

print_table(Map(
  function(task, measure) {
    result <- measure()
    ratio <- result[2] / result[1]
    data.frame(
      task,
      `tracebias, ms` = 1000 * result[1],
      `peer, ms` = 1000 * result[2],
      ratio,
      target = result[3],
      met = if (ratio >= result[3]) "yes" else "NO",
      check.names = FALSE
    )
  },
  names(chosen(targets)),
  chosen(targets)
))
