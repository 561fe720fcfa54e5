## ---- simulate
# The paper gives no mean degree; 8 is our choice.
runs <- simulate_exploration(
  model_zipf(n = 1e5, mean_degree = 8),
  probe_tree(p = 0.5),
  replicates = 200,
  seed = seed
)
fits <- tree_fits(runs)
claims <- tree_claims("fig2", paper = c(3, 2.7), runs, fits)

## ---- figure
figure <- tree_figure(runs, fits, rescale = 3)
