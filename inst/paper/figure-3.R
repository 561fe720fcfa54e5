## ---- simulate
# The paper gives no threshold for this figure; 13 is that of its Figure 4.
runs <- simulate_exploration(
  model_threshold(n = 1e5, threshold = 13),
  probe_tree(p = 0.5),
  replicates = 1000,
  seed = seed
)
fits <- tree_fits(runs)
claims <- tree_claims("fig3", paper = c(2, 1.45), runs, fits)

## ---- figure
figure <- tree_figure(runs, fits, rescale = 2)
