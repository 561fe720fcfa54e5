true_at_least <- function(network, degrees) {
  k <- degrees(network)
  1 - ecdf(k[k > 0])(degrees - 1)
}

distance <- function(recovered, network) {
  curve <- as.data.frame(recovered)
  max(abs(curve$at_least - true_at_least(network, curve$degree)))
}

coverage <- function(recovered, network) {
  curve <- as.data.frame(recovered)
  truth <- true_at_least(network, curve$degree)
  mean((curve$lower <= truth + 1e-9 & truth - 1e-9 <= curve$upper)[truth * n_nodes(network) >= 20])
}

linked_zipf <- function(n, mean) {
  as_network(as.data.frame(sample_network(model_zipf(n, mean, 2.7), 1)))
}
full_walk <- probe_crawl(0.1, "walk", reports = "full")

recover_quietly <- function(...) suppressWarnings(recover_degrees(..., seed = 1))

largest_gap <- function(a, b) {
  max(abs(as.data.frame(a)$at_least[1:100] - as.data.frame(b)$at_least[1:100]))
}

bands_overlap <- function(a, b, degrees = 2:10) {
  a <- as.data.frame(a)[degrees, ]
  b <- as.data.frame(b)[degrees, ]
  all(a$lower <= b$upper & b$lower <= a$upper)
}

# One of each kind, and of each way to recover. `x` multiplies a setting of each.
probes_at <- function(x = 1) {
  crawl <- function(...) probe_crawl(0.2 * x, start = "random", ...)
  list(
    edges = probe_edges(0.4 * x),
    nodes = probe_nodes(0.4 * x),
    screen = probe_screen(0.3, 0.6 * x),
    `full walk` = crawl("walk", reports = "full"),
    `full breadth` = crawl("breadth", reports = "full"),
    `full Metropolis` = crawl("metropolis", reports = "full"),
    walk = crawl("walk", reports = "among"),
    fire = crawl("fire", reports = "among"),
    traceroute = probe_traceroute(5, round(1500 * x)),
    tree = probe_tree(0.6 * x),
    threshold = probe_threshold(1.5 * x),
    hidden = probe_hidden(qunif, function(a, b) 0.9 * x * pmax(a, b)),
    chain = probe_chain(probe_edges(0.8 * x), probe_traceroute(5)),
    custom = probe_custom(function(network) {
      edges <- as.data.frame(network)
      edges[stats::runif(nrow(edges)) < 0.5 * x, ]
    })
  )
}
