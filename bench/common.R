# Shared by the benchmarks. Run them from the top of the checkout, with
# tracebias installed, and igraph 2.x for those that time it.

library(tracebias)
options(tracebias.threads = 1, width = 150)
data.table::setDTthreads(1)

cpu_time <- function() sum(proc.time()[1:2])
wall_time <- function() proc.time()[[3]]

# Seconds a call: the best of several rounds, each long enough to measure.
best_time <- function(job, rounds = 5, clock = cpu_time) {
  time_calls <- function(calls) {
    gc(full = calls == 1)
    started <- clock()
    for (call in seq_len(calls)) {
      suppressMessages(job())
    }
    (clock() - started) / calls
  }
  calls <- 1
  while ((best <- time_calls(calls)) * calls < 0.05) {
    calls <- calls * 4
  }
  min(best, vapply(rep(calls, rounds - 1), time_calls, 0))
}

print_table <- function(rows) {
  table <- do.call(rbind, rows)
  numbers <- vapply(table, is.numeric, NA)
  table[numbers] <- lapply(table[numbers], function(x) {
    ifelse(is.na(x), "", trimws(formatC(signif(x, 3), format = "fg", big.mark = ",")))
  })
  print(knitr::kable(table, row.names = FALSE))
}

in_parallel <- function(f, ...) parallel::mcmapply(f, ..., SIMPLIFY = FALSE, mc.cores = 2)

# Published data, in the folder that TRACEBIAS_DATA names.
published <- function(...) {
  normalizePath(file.path(Sys.getenv("TRACEBIAS_DATA"), ...), mustWork = TRUE)
}

real_networks <- function() {
  paths <- list.files(published("panel"), full.names = TRUE)
  setNames(suppressMessages(lapply(paths, read_network)), sub("[.].*", "", basename(paths)))
}

at_least <- function(k, degrees) 1 - ecdf(k[k > 0])(degrees - 1)

# The rows whose names match the script's argument, or else all.
chosen <- function(rows) {
  rows[grepl(c(commandArgs(trailingOnly = TRUE), "")[1], names(rows))]
}

igraph_ba <- function(n, m = 1) {
  if (m == 1) {
    igraph::sample_pa(n, m = 1, directed = TRUE, algorithm = "bag")
  } else {
    igraph::sample_pa(n, m = m, directed = FALSE, zero.appeal = 0)
  }
}

igraph_zipf <- function(n, mean_degree, gamma = 3) {
  fitness <- mean_degree * (gamma - 2) / (gamma - 1) * runif(n)^(-1 / (gamma - 1))
  suppressWarnings(igraph::sample_chung_lu(fitness, loops = FALSE))
}

igraph_keep_edges <- function(graph, keep) {
  igraph::subgraph_from_edges(graph, which(keep), delete.vertices = FALSE)
}

# The degrees of the tree.
igraph_tree <- function(graph, p, search = igraph::bfs) {
  hub <- which.max(igraph::degree(graph))
  open <- igraph_keep_edges(graph, runif(igraph::ecount(graph)) < p)
  parent <- search(
    open,
    hub,
    mode = "all",
    unreachable = FALSE,
    order = FALSE,
    parent = TRUE
  )$parent
  parent <- as.integer(parent)
  reached <- which(parent > 0)
  tabulate(c(parent[reached], reached))
}

igraph_picking <- function(graph, threshold) {
  fitness <- rexp(igraph::vcount(graph))
  ends <- igraph::as_edgelist(graph, names = FALSE)
  tabulate(ends[fitness[ends[, 1]] + fitness[ends[, 2]] > threshold, ])
}

igraph_traceroute <- function(graph, sources, targets) {
  to <- sample.int(igraph::vcount(graph), targets)
  lapply(sample.int(igraph::vcount(graph), sources), function(from) {
    suppressWarnings(igraph::shortest_paths(graph, from, to, output = "epath"))
  })
}

igraph_read <- function(path) {
  igraph::simplify(igraph::read_graph(path, format = "ncol", directed = FALSE))
}

# An edge list in random order, as a file.
edge_file <- function(network, prefix = "") {
  edges <- as.data.frame(network)[sample.int(n_edges(network)), ]
  if (nzchar(prefix)) {
    edges[] <- lapply(edges, function(ids) paste0(prefix, ids))
  }
  path <- tempfile()
  data.table::fwrite(edges, path, sep = " ", col.names = FALSE)
  path
}
