# Tests of models and of differences: Rscript bench/methods.R

source("bench/common.R")
screen <- probe_screen(0.25, 0.4)
seen_of <- function(model, probe, seed) {
  suppressMessages(explore(sample_network(model, seed), probe, seed))
}
p_values <- function(truth, tested, probe) {
  vapply(
    1:200,
    function(seed) test_model(seen_of(truth, probe, seed), tested, NULL, 99, seed)$p.value,
    0
  )
}

zipf <- model_zipf(1000, 6, 2.8)
pairs <- list(
  "ER, screen" = list(model_er(1000, 0.006), screen),
  "BA, traceroute" = list(model_ba(1000, 2), probe_traceroute(3)),
  "Zipf, fire" = list(zipf, probe_crawl(0.2, "fire")),
  "Configuration, tree" = list(
    model_configuration(degrees(sample_network(zipf, 1))),
    probe_tree(0.5)
  ),
  "Zipf, Metropolis" = list(zipf, probe_crawl(0.2, "metropolis", reports = "full")),
  "ER, screen, no model given" = list(model_er(1000, 0.006), screen, NULL),
  "ER, nodes, no model given" = list(model_er(3000, 0.01), probe_nodes(0.3), NULL),
  "Zipf, screen, no model given" = list(model_zipf(3000, 6, 2.8), screen, NULL),
  "Zipf as ER, n = 3,000, screen" = list(model_zipf(3000, 6, 2.8), screen, model_er(3000, 0.002))
)
print_table(in_parallel(
  function(label, pair) {
    p <- p_values(pair[[1]], pair[[if (length(pair) == 3) 3 else 1]], pair[[2]])
    data.frame(
      `model, probe` = label,
      `p <= 0.05, %` = 100 * mean(p <= 0.05),
      `p <= 0.5, %` = 100 * mean(p <= 0.5),
      `uniform, p` = round(chisq.test(tabulate(ceiling(10 * p - 1e-9), 10))$p.value, 3),
      check.names = FALSE
    )
  },
  names(pairs),
  pairs
))

estimates <- list(
  "default fit" = function(network, seed) fit_exponent(network),
  "mle from 20" = function(network, seed) fit_exponent(network, "mle", 20),
  "recovered from edges 0.3" = function(network, seed) {
    infer_exponent(explore(network, probe_edges(0.3), seed))
  }
)
print_table(in_parallel(
  function(label, estimate) {
    rejects <- function(difference) {
      100 *
        mean(vapply(
          1:200,
          function(seed) {
            one <- function(gamma, seed) {
              estimate(sample_network(model_zipf(2e4, 8, gamma), seed), seed)
            }
            compare_exponents(one(2.5, seed), one(2.5 + difference, seed + 1000), seed)$p.value <=
              0.05
          },
          NA
        ))
    }
    shares <- lapply(c(equal = 0, `0.2 apart` = 0.2, `0.5 apart` = 0.5), rejects)
    data.frame(`rejects, %` = label, shares, check.names = FALSE)
  },
  names(estimates),
  estimates
))
