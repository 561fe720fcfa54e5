template:
  bootstrap: 5
  math-rendering: mathml

reference:
  - title: From your data to the truth
    contents:
      [recover_degrees, infer_exponent, project_sources, test_model, compare_exponents]
  - title: Models
    contents:
      - starts_with("model_")
  - title: Probes
    contents:
      - starts_with("probe_")
  - title: Networks
    contents: [sample_network, explore, as_network, read_network, read_degrees, read_paths, n_nodes]
  - title: Studies
    contents: [simulate_exploration, sweep_exploration, degree_counts, reproduce_paper, paper_figure]
  - title: Fits
    contents: [fit_exponent, confint.tracebias_estimate, test_power_law, fit_frechet, predict.tracebias_fit]
  - title: Theory
    contents: [predict_exponent]
  - title: Plots
    contents:
      - plot.tracebias_object
      - autoplot.tracebias_fit
      - autoplot.tracebias_runs
      - autoplot.tracebias_sweep
      - add_inset
  - title: Limits
    contents: [tracebias_limits]

articles:
  - title: Using it
    navbar: Using it
    contents: [your-network, paths, screen, estimators, long-studies]
  - title: The paper
    navbar: The paper
    contents: [figure-1, figure-2, figure-3, figure-4, gamma-m, theory]

news:
  cran_dates: false
