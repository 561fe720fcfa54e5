# The constants that size the band of a recovery: Rscript bench/band.R [pattern]
# Each is the smallest multiple of its present value at which the bands of its probes cover
# 95% of the degrees on the panel, and 90% of those from 2 to 10, which hold most nodes. It is
# then chosen again with each network left out in turn, and judged on that network.

source("bench/recovery-common.R")
networks <- real_networks()
multiples <- seq(0.5, 2, by = 0.05)

scale_stretches <- function(errors, multiple) {
  replace(errors, "stretches", list(lapply(errors$stretches, `*`, multiple)))
}
scale_last_deviation <- function(errors, multiple) {
  last <- length(errors$deviations)
  errors$deviations[[last]] <- multiple * errors$deviations[[last]]
  errors
}

by_visits <- c("Walk, full degrees", "Depth first, full degrees", "Breadth first, full degrees")
by_response <- grep("^(Edges|Nodes|Screen|Chain)", names(recovery_rows), value = TRUE)
declined <- c("Breadth first", "Traceroute from 1")
constants <- list(
  "stand_in_factor" = list(
    probes = setdiff(names(recovery_rows), c(by_visits, by_response, declined)),
    scale = scale_stretches,
    seeds = 201:203
  ),
  "shift_error, roaming" = list(
    probes = by_visits[1:2],
    scale = scale_last_deviation,
    seeds = 201:220
  ),
  "shift_error, local" = list(probes = by_visits[3], scale = scale_last_deviation, seeds = 201:220)
)

# For `all` degrees and the `small` ones: a row for each multiple, and a column for each network.
coverages <- function(label, scale, seeds) {
  score <- function(recovered, seen, network) {
    k <- degrees(network)
    covers <- function(multiple) {
      errors <- scale(recovered$errors, multiple)
      curve <- tracebias:::recovered_curve(recovered$counts, errors, recovered$seen)
      c(band_coverage(curve, k), band_coverage(curve, k, 2:10))
    }
    setNames(c(t(vapply(multiples, covers, c(0, 0)))), seq_len(2 * length(multiples)))
  }
  scores <- score_networks(networks, recovery_rows[[label]][[1]], seeds, score)[-1, ]
  list(all = scores[seq_along(multiples), ], small = scores[-seq_along(multiples), ])
}

choose_multiple <- function(tables, columns) {
  pooled <- function(which) {
    rowMeans(sapply(tables, function(table) rowMeans(table[[which]][, columns], na.rm = TRUE)))
  }
  c(which(pooled("all") >= 0.95 & pooled("small") >= 0.9), length(multiples))[1]
}

print_table(Map(
  function(name, constant) {
    tables <- sapply(constant$probes, coverages, constant$scale, constant$seeds, simplify = FALSE)
    columns <- seq_along(networks)
    without_each <- vapply(-columns, choose_multiple, 0, tables = tables)
    left_out <- function(table, which) {
      100 * mean(table[[which]][cbind(without_each, columns)], na.rm = TRUE)
    }
    data.frame(
      constant = name,
      multiple = multiples[choose_multiple(tables, columns)],
      probe = constant$probes,
      `left out: covers, %` = vapply(tables, left_out, 0, "all"),
      `degrees 2 to 10, %` = vapply(tables, left_out, 0, "small"),
      check.names = FALSE
    )
  },
  names(chosen(constants)),
  chosen(constants)
))
