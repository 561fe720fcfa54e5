## ---- simulate
runs <- simulate_exploration(
  model_ba(n = 1e5, m = 1),
  probe_tree(p = 0.5),
  replicates = 1000,
  seed = seed
)
fits <- tree_fits(runs)
claims <- tree_claims("fig1", paper = c(3, 2.5), runs, fits)

## ---- figure
figure <- tree_figure(runs, fits, rescale = 3)
