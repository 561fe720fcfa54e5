## ---- simulate
products <- c(0.2, 0.4, 0.6, 0.8, 1)
measure <- function(m, mp, probe, n) {
  row <- sweep_exploration(
    model_ba(n, m),
    probe(mp / m),
    replicates = 100,
    seed = seed,
    method = "mle",
    k_min = 10
  )
  results <- c("gamma_measured", "lower", "upper", "gamma_predicted", "share_seen")
  cbind(as.data.frame(row)[c("probe", "n", "m", "p", results)], mp)
}
grid <- expand.grid(mp = products, m = 1:3)
# Growth reaches about n^((1 + mp) / 2) nodes and builds no others, so n is
# chosen to hold that at 1e5. The tree needs the whole network, of 1e5 nodes.
growth_n <- signif(1e5^(2 / (1 + grid$mp)), 1)
results <- do.call(
  rbind,
  c(
    Map(measure, grid$m, grid$mp, list(probe_growth), growth_n),
    Map(measure, grid$m, grid$mp, list(probe_tree), 1e5)
  )
)

## ---- claims
claim_at_m2 <- function(probe) {
  row <- results[results$m == 2 & results$p == 0.2 & results$probe == probe, ]
  claim(
    paste0(probe, "_m2"),
    2 + row$mp,
    row$gamma_measured,
    row[c("lower", "upper")],
    row$gamma_predicted
  )
}
claims <- rbind(claim_at_m2("growth"), claim_at_m2("tree"))

## ---- figure
titles <- c(growth = "Growth (the paper's Eq. 2)", tree = "Tree (the paper's algorithm)")
figure <- ggplot2::ggplot(
  results,
  ggplot2::aes(
    mp,
    gamma_measured,
    ymin = lower,
    ymax = upper,
    shape = paste("m =", m),
    colour = paste("m =", m)
  )
) +
  ggplot2::geom_abline(ggplot2::aes(intercept = 2, slope = 1, linetype = "2 + mp")) +
  ggplot2::geom_pointrange(position = ggplot2::position_dodge(width = 0.04), size = 0.4) +
  ggplot2::facet_wrap(~probe, labeller = ggplot2::as_labeller(titles)) +
  ggplot2::scale_shape_manual(NULL, values = c(1, 15, 2)) +
  ggplot2::scale_colour_manual(NULL, values = c("#1A1A1A", "#D55E00", "#0072B2")) +
  ggplot2::scale_linetype_manual(NULL, values = "22") +
  ggplot2::scale_x_continuous(breaks = products) +
  ggplot2::expand_limits(y = c(2.1, 3.1)) +
  ggplot2::labs(x = quote(italic(mp)), y = quote(gamma[m])) +
  ggplot2::theme_bw(base_size = 12) +
  ggplot2::theme(
    panel.grid = ggplot2::element_blank(),
    strip.background = ggplot2::element_blank(),
    axis.text = ggplot2::element_text(colour = "black"),
    legend.position = "bottom"
  )
