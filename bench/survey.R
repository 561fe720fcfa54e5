# Every export as users call it, at three sizes and on a real network, beside
# igraph where it can do the job: Rscript bench/survey.R [pattern]. A cell is our
# milliseconds, and in brackets how many times longer igraph takes.

source("bench/common.R")
set.seed(1)

# The inputs for one network, each made when it is first needed.
inputs <- function(n, network = sample_network(model_ba(n, 2, 2.6))) {
  delayedAssign("grown", sample_network(model_ba(n, 2, 2.6)))
  delayedAssign("graph", igraph::as.igraph(network))
  delayedAssign("scattered", sample_network(model_er(n, 1.5 / n)))
  delayedAssign("scattered_graph", igraph::as.igraph(scattered))
  delayedAssign("k", degrees(network))
  delayedAssign("edges", as.data.frame(network))
  delayedAssign("ends", as.matrix(edges))
  delayedAssign("named", as.data.frame(lapply(edges, function(ids) paste0("n", ids))))
  delayedAssign("number_file", edge_file(network))
  delayedAssign("text_file", edge_file(network, "n"))
  delayedAssign("runs", simulate_exploration(model_ba(n, 2), probe_tree(0.7), 4))
  delayedAssign("fit", fit_exponent(k, "mle"))
  delayedAssign("degree_file", written(as.character(k)))
  delayedAssign("half", explore(network, probe_edges(0.5)))
  delayedAssign("friends", explore(network, probe_crawl(0.3, "walk", reports = "full")))
  delayedAssign("crawled", explore(network, probe_crawl(0.3, "walk")))
  delayedAssign("traced", explore(network, probe_traceroute(8, ceiling(n / 20))))
  delayedAssign("recovered", recover_degrees(half))
  delayedAssign("hops", unname(split(sample.int(n, 5 * n, TRUE), seq_len(n))))
  delayedAssign("path_file", written(vapply(hops, paste, "", collapse = " ")))
  environment()
}

written <- function(lines) {
  path <- tempfile()
  writeLines(lines, path)
  path
}

draw <- function(plot) {
  grDevices::pdf(NULL)
  on.exit(grDevices::dev.off())
  print(plot)
}

induced <- function(graph, nodes) igraph::induced_subgraph(graph, nodes)

igraph_crawl <- function(graph, fraction) {
  order <- igraph::bfs(graph, which.max(igraph::degree(graph)), unreachable = FALSE)$order
  induced(graph, head(as.integer(order), fraction * igraph::vcount(graph)))
}

igraph_screen <- function(graph, baits, sensitivity) {
  is_bait <- runif(igraph::vcount(graph)) < baits
  ends <- igraph::as_edgelist(graph, names = FALSE)
  found <- 1 - (1 - sensitivity)^(0:2)
  igraph_keep_edges(graph, runif(nrow(ends)) < found[1 + is_bait[ends[, 1]] + is_bait[ends[, 2]]])
}

# Our call, igraph's or NULL, and the largest size that both finish in seconds.
job <- function(ours, theirs = NULL, most = Inf) {
  list(ours = substitute(ours), theirs = substitute(theirs), most = most)
}

# fmt: skip
jobs <- list(
  "BA, m = 2, gamma 2.6" = job(sample_network(model_ba(n, 2, 2.6)),
    igraph::sample_pa(n, m = 2, zero.appeal = 1.2)),
  "BA, m = 20" = job(sample_network(model_ba(n, 20)), igraph_ba(n, 20), 1e6),
  "Zipf, mean 3, gamma 2.3" = job(sample_network(model_zipf(n, 3, 2.3)), igraph_zipf(n, 3, 2.3)),
  "ER, mean 1.5" = job(sample_network(model_er(n, 1.5 / n)), igraph::sample_gnp(n, 1.5 / n)),
  "ER, p = 0.2" = job(sample_network(model_er(n, 0.2)), igraph::sample_gnp(n, 0.2), 1e4),
  "Complete" = job(sample_network(model_complete(n / 2)), igraph::make_full_graph(n / 2), 1e4),
  "Threshold log(n) + 1" = job(sample_network(model_threshold(n, log(n) + 1))),
  "Hidden, monotone" = job(sample_network(
    model_hidden(n, qexp, function(x, y) plogis(x + y - log(n) - 4), TRUE)), most = 1e6),
  "Hidden, all pairs" = job(sample_network(
    model_hidden(n, qunif, function(x, y) abs(x - y) < 5 / n)), most = 1e4),
  "Configuration" = job(sample_network(model_configuration(k)),
    igraph::simplify(igraph::sample_degseq(k))),
  "Tree 0.7" = job(explore(network, probe_tree(0.7)), igraph_tree(graph, 0.7)),
  "Tree 0.7, depth first" = job(explore(network, probe_tree(0.7, order = "depth")),
    igraph_tree(graph, 0.7, igraph::dfs), 1e6),
  "Tree 0.9, disconnected" = job(explore(scattered, probe_tree(0.9)),
    igraph_tree(scattered_graph, 0.9)),
  "Growth 0.3" = job(explore(grown, probe_growth(0.3))),
  "Traceroute, 3 to 50" = job(explore(network, probe_traceroute(3, 50)),
    igraph_traceroute(graph, 3, 50)),
  "Traceroute, 8 to all" = job(explore(network, probe_traceroute(8)),
    lapply(sample.int(n, 8), igraph::bfs, graph = graph, unreachable = FALSE, parent = TRUE)),
  "Crawl 0.2" = job(explore(network, probe_crawl(0.2)), igraph_crawl(graph, 0.2)),
  "Crawl 0.2, walk" = job(explore(network, probe_crawl(0.2, "walk")),
    induced(graph, unique(as.integer(igraph::random_walk(graph, 1, 0.3 * n))))),
  "Crawl 0.2, Metropolis" = job(explore(network, probe_crawl(0.2, "metropolis"))),
  "Crawl 0.2, fire" = job(explore(network, probe_crawl(0.2, "fire"))),
  "Crawl 0.2, snowball" = job(explore(network, probe_crawl(0.2, limit = 4))),
  "Screen 0.3" = job(explore(network, probe_screen(0.3, 0.5)), igraph_screen(graph, 0.3, 0.5)),
  "Screen 0.3, a tenth false" = job(explore(network, probe_screen(0.3, 0.5, 0.1))),
  "Chain" = job(explore(network, probe_chain(probe_nodes(0.7), probe_tree(0.9))),
    igraph_tree(induced(graph, which(runif(n) < 0.7)), 0.9)),
  "Custom, the identity" = job(explore(network, probe_custom(identity))),
  "Edges 0.3" = job(explore(network, probe_edges(0.3)),
    igraph_keep_edges(graph, runif(igraph::ecount(graph)) < 0.3)),
  "Nodes 0.3" = job(explore(network, probe_nodes(0.3)), induced(graph, which(runif(n) < 0.3))),
  "Threshold probe" = job(explore(network, probe_threshold(4)), igraph_picking(graph, 4)),
  "Hidden probe" = job(explore(network, probe_hidden(qunif, pmin))),
  "degrees" = job(degrees(network), igraph::degree(graph)),
  "n_edges" = job(n_edges(network), igraph::ecount(graph)),
  "as.data.frame" = job(as.data.frame(network), igraph::as_data_frame(graph)),
  "print" = job(capture.output(network), capture.output(summary(graph))),
  "as_network, numbers" = job(as_network(ends),
    igraph::simplify(igraph::graph_from_edgelist(ends, FALSE))),
  "as_network, text" = job(as_network(named),
    igraph::simplify(igraph::graph_from_data_frame(named, FALSE)), 1e6),
  "as_network, igraph" = job(as_network(graph)),
  "as.igraph" = job(igraph::as.igraph(network)),
  "Read numbers" = job(read_network(number_file), igraph_read(number_file), 1e6),
  "Read text" = job(read_network(text_file), igraph_read(text_file), 1e6),
  "read_degrees" = job(read_degrees(degree_file), tabulate(scan(degree_file, 0L, quiet = TRUE))),
  "read_paths" = job(read_paths(path_file), most = 1e5),
  "as_paths" = job(as_paths(hops), most = 1e5),
  "Write" = job(write_network(network, tempfile()), igraph::write_graph(graph, tempfile())),
  "degree_counts" = job(degree_counts(network), igraph::degree_distribution(graph)),
  "Fit, auto" = job(fit_exponent(k), igraph::fit_power_law(k)),
  "Fit, mle" = job(fit_exponent(k, "mle"), igraph::fit_power_law(k)),
  "Fit, slope" = job(fit_exponent(k, "slope")),
  "Fit, hill" = job(fit_exponent(k, "hill")),
  "Fit, moments" = job(try(fit_exponent(k, "moments"), silent = TRUE)),
  "Fit, kernel" = job(try(fit_exponent(k, "kernel"), silent = TRUE)),
  "confint, auto" = job(confint(fit_exponent(k))),
  "test_power_law" = job(test_power_law(fit)),
  "compare_tails" = job(compare_tails(fit)),
  "fit_frechet" = job(fit_frechet(k)),
  "Predict 1,000 degrees, growth" = job(predict_degrees(model_ba(n, 2), probe_growth(0.3), 1:1e3)),
  "Predict 1,000 degrees, Zipf" = job(predict_degrees(model_zipf(n, 3, 2.4), NULL, 1:1e3)),
  "Predict 1,000 degrees, Zipf tree" = job(
    predict_degrees(model_zipf(n, 3, 2.4), probe_tree(0.7), 1:1e3)),
  "Predict 1,000 degrees, hidden" = job(predict_degrees(model_hidden(n, qunif, pmin), k = 1:1e3)),
  "predict_max_degree" = job(predict_max_degree(model_er(n, 0.1), probe_threshold(log(n)), 1:1e3)),
  "predict_reach" = job(predict_reach(model_ba(n), probe_tree(0.7))),
  "predict_exponent" = job(predict_exponent(model_ba(n), probe_tree(0.7))),
  "Simulate 4 replicates" = job(simulate_exploration(model_ba(n, 2), probe_tree(0.7), 4),
    for (i in 1:4) igraph_tree(igraph_ba(n, 2), 0.7), 1e6),
  "Sweep of 3 probes, 4 replicates" = job(
    sweep_exploration(model_ba(n, 2), lapply(2:4 / 4, probe_tree), 4)),
  "Recover, edges" = job(recover_degrees(half)),
  "Recover, full degrees" = job(recover_degrees(friends)),
  "Recover, walk" = job(recover_degrees(crawled)),
  "infer_exponent, edges" = job(infer_exponent(half)),
  "infer_exponent, traceroute" = job(infer_exponent(traced)),
  "infer_exponent, a model" = job(infer_exponent(k, model_ba(n, 2))),
  "test_model" = job(test_model(half, model_zipf(n, 4, 2.6))),
  "compare_exponents" = job(compare_exponents(fit, fit)),
  "project_sources" = job(project_sources(traced)),
  "summary of a fit" = job(summary(fit)),
  "Plot a recovery" = job(draw(autoplot(recovered))),
  "Plot runs" = job(draw(autoplot(runs))),
  "Plot a fit" = job(draw(autoplot(fit)))
)

cell <- function(job, scope) {
  if (scope$n > job$most) {
    return("")
  }
  time <- function(call) {
    run <- function() suppressWarnings(suppressMessages(eval(call, scope)))
    mget(intersect(all.vars(call), ls(scope)), scope) # makes the inputs, untimed
    best_time(run, rounds = if (scope$n > 1e5) 1 else 2)
  }
  ours <- time(job$ours)
  shown <- function(x, digits) trimws(formatC(signif(x, digits), format = "fg", big.mark = ","))
  paste0(
    shown(1000 * ours, 2),
    if (!is.null(job$theirs)) paste0(" (", shown(time(job$theirs) / ours, 2), ")")
  )
}

real <- suppressMessages(read_network(published("panel", "facebook-pages.txt.gz")))
columns <- list(
  "n = 100" = inputs(100),
  "n = 10,000" = inputs(1e4),
  "n = 1,000,000" = inputs(1e6),
  "Facebook pages" = inputs(n_nodes(real), real)
)
cells <- lapply(columns, function(scope) vapply(chosen(jobs), cell, "", scope))
print_table(list(data.frame(job = names(chosen(jobs)), cells, check.names = FALSE)))
