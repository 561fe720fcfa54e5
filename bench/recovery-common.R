# The networks, probes and scores of recovery.R and band.R.

source("bench/common.R")

crawl <- function(order, ...) probe_crawl(0.1, order, "random", ...)

ego_networks <- function(network) {
  edges <- as.data.frame(network)
  egos <- sample(n_nodes(network), 0.15 * n_nodes(network))
  edges[edges$from %in% egos | edges$to %in% egos, ]
}

# Each probe, with its target for the distance.
recovery_rows <- list(
  "Edges 0.3" = list(probe_edges(0.3), 0.012),
  "Nodes 0.3" = list(probe_nodes(0.3), 0.03),
  "Walk, full degrees" = list(crawl("walk", reports = "full"), 0.03),
  "Breadth first, full degrees" = list(crawl("breadth", reports = "full"), 0.08),
  "Walk" = list(crawl("walk"), 0.07),
  "Traceroute from 5" = list(probe_traceroute(5), 0.06),
  "Tree 0.5" = list(probe_tree(0.5), 0.12),
  "Breadth first" = list(crawl("breadth"), 0.15),
  "Traceroute from 1" = list(probe_traceroute(1), 0.15),
  "Traceroute from 2" = list(probe_traceroute(2), NA),
  "Traceroute from 20 to 500" = list(probe_traceroute(20, 500), NA),
  "Depth first, full degrees" = list(crawl("depth", reports = "full"), NA),
  "Depth first" = list(crawl("depth"), NA),
  "Metropolis, full degrees" = list(crawl("metropolis", reports = "full"), NA),
  "Metropolis" = list(crawl("metropolis"), NA),
  "Fire, full degrees" = list(crawl("fire", reports = "full"), NA),
  "Fire" = list(crawl("fire"), NA),
  "Snowball of 3" = list(crawl("breadth", limit = 3), NA),
  "Screen 0.25, sensitivity 0.4" = list(probe_screen(0.25, 0.4), NA),
  "Screen, a fifth false" = list(probe_screen(0.25, 0.4, 0.2), NA),
  "Threshold 2" = list(probe_threshold(2), NA),
  "Hidden, the larger of two uniforms" = list(probe_hidden(qunif, pmax), NA),
  "Chain: nodes 0.6, edges 0.5" = list(probe_chain(probe_nodes(0.6), probe_edges(0.5)), NA),
  "Custom: edges of 15% of nodes" = list(probe_custom(ego_networks), NA)
)

numbered <- function(x) as_network(igraph::as_edgelist(igraph::as.igraph(as_network(x)), FALSE))

# Real networks that had no part in the design of the method, or in the size of its band.
held_out_networks <- function() {
  files <- c(
    "networks/as20000102.txt",
    "networks/19980101.as-rel.txt",
    "networks/tech-routers-rf.mtx",
    "networks/out.moreno_propro_propro",
    "networks/Kdl.graphml",
    "formats/openflights_usa.edges.gz",
    "bgp/20130701.as-rel.txt.gz"
  )
  from_files <- lapply(files, function(file) read_network(published(file)))
  packaged <- c("yeast", "immuno", "USairports")
  from_package <- lapply(packaged, function(name) {
    graph <- get(data(list = name, package = "igraphdata", envir = environment()))
    as_network(igraph::upgrade_graph(graph), FALSE)
  })
  setNames(lapply(c(from_files, from_package), numbered), c(basename(files), packaged))
}

awkward_networks <- function() {
  set.seed(1)
  join <- function(graph, ends) igraph::add_edges(graph, ends)
  random <- function(n, mean) igraph::sample_gnm(n, n * mean / 2)
  cliques <- igraph::disjoint_union(rep(list(igraph::make_full_graph(10)), 500))
  communities <- igraph::disjoint_union(random(2500, 4), random(2500, 20))
  lapply(
    list(
      grid = igraph::make_lattice(c(100, 100)),
      `cubic lattice` = igraph::make_lattice(c(20, 20, 20)),
      regular = igraph::sample_k_regular(5000, 6),
      random = random(1e4, 10),
      `dense random` = random(3000, 60),
      `chain of cliques` = join(cliques, rbind(10 * 1:499, 10 * 1:499 + 1)),
      `two communities` = join(communities, rbind(1:10, 2500 + 1:10)),
      `many isolated` = igraph::add_vertices(random(4000, 6), 6000),
      bipartite = igraph::sample_bipartite(1000, 5000, "gnm", m = 2e4)
    ),
    as_network
  )
}

# A start in a small component, or a tree that dies at once, is tried again.
explore_widely <- function(network, probe, seed) {
  enough <- if (probe$kind == "crawl") 0.09 else 0.01
  for (tried in seed + 1000 * 0:30) {
    seen <- suppressMessages(explore(network, probe, tried))
    if (n_nodes(seen) > max(20, enough * n_nodes(network))) break
  }
  seen
}

# Over the degrees that 20 or more nodes reach.
band_coverage <- function(curve, k, degrees = seq_len(max(k))) {
  reached <- degrees[degrees <= sort(k, decreasing = TRUE)[20]]
  band <- function(bound) approx(curve$degree, bound, reached, yright = 0)$y
  truth <- at_least(k, reached)
  mean(band(curve$lower) <= truth + 1e-9 & truth - 1e-9 <= band(curve$upper))
}

# A matrix of scores, with a column for each network: means over the seeds that got an answer.
# score(recovered, seen, network) gives the scores of one answer.
score_networks <- function(networks, probe, seeds, score) {
  of_network <- function(network) {
    scores <- lapply(seeds, function(seed) {
      seen <- explore_widely(network, probe, seed)
      if (sum(degrees(seen) > 0) < 10) {
        return(NULL)
      }
      recovered <- suppressWarnings(recover_degrees(seen, seed = seed))
      if (recovered$status == "ok") score(recovered, seen, network)
    })
    answers <- do.call(cbind, scores)
    c(answered = mean(lengths(scores) > 0), if (!is.null(answers)) rowMeans(answers, na.rm = TRUE))
  }
  columns <- in_parallel(of_network, networks)
  stopifnot(vapply(columns, is.numeric, NA))
  labels <- names(columns[[which.max(lengths(columns))]])
  do.call(cbind, lapply(columns, function(column) setNames(column[labels], labels)))
}

score_recovery <- function(recovered, seen, network) {
  k <- degrees(network)
  curve <- as.data.frame(recovered)
  truth <- at_least(k, curve$degree)
  bounds <- confint(recovered, "mean_degree")
  nodes <- augment(recovered)
  nodes <- nodes[nodes$seen > 0, ]
  true <- if (is.null(names(k))) k[as.integer(nodes$node)] else k[as.character(nodes$node)]
  log_error <- function(guess) sqrt(mean(log(pmax(0.5, guess) / pmax(0.5, true))^2))
  c(
    naive = max(abs(at_least(degrees(seen), curve$degree) - truth)),
    distance = max(abs(curve$at_least - truth)),
    coverage = band_coverage(curve, k),
    half_width = max(curve$upper - curve$lower) / 2,
    holds_mean = bounds[1] <= mean(k) + 1e-9 && mean(k) - 1e-9 <= bounds[2],
    node_error = log_error(nodes$degree) / log_error(nodes$seen),
    node_coverage = mean(nodes$lower <= true & true <= nodes$upper)
  )
}

summarise_scores <- function(label, scores, target) {
  all_of <- function(name) {
    if (name %in% rownames(scores)) na.omit(unname(scores[name, ])) else NA_real_
  }
  data.frame(
    probe = label,
    `answers, %` = 100 * mean(all_of("answered")),
    naive = median(all_of("naive")),
    distance = median(all_of("distance")),
    target = target,
    worst = max(all_of("distance")),
    `worse than naive` = sum(all_of("distance") > all_of("naive") + 0.02),
    `covers, %` = 100 * mean(all_of("coverage")),
    `half-width` = median(all_of("half_width")),
    `mean covered, %` = 100 * mean(all_of("holds_mean")),
    `node error` = median(all_of("node_error")),
    `nodes covered, %` = 100 * mean(all_of("node_coverage")),
    check.names = FALSE
  )
}
