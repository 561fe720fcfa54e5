# The random graph that is expected to show as many edges through the probe as the sample
# has, and as many nodes unless its size is known.
matching_random_graph <- function(sample) {
  abort_if(why_not_recoverable(sample$probe))
  seen <- positive(sample$counts)
  linked <- sum(seen$count)
  ends <- sum(seen$degree * seen$count)
  # For a size n: the probe's roles, and the edge probability that gives those ends.
  graph_of <- function(n) {
    roles <- probe_roles(without_names(sample$probe, n))
    p <- min(1, ends / (n * (n - 1) * roles$edges_per_true_edge))
    log_no_edge <- (n - 1) * log1p(-p * roles$kept) - roles$false_ends * ends / n
    list(p = p, linked = n * sum(roles$share * -expm1(log_no_edge)), share = sum(roles$share))
  }
  n <- sample$n
  # Where nodes were sampled, n is estimated even if it is known. Otherwise chance in the
  # size of the sample would bias the density.
  if (is.null(n) || graph_of(n)$share < 1 - 1e-9) {
    excess <- function(log_n) graph_of(exp(log_n))$linked - linked
    range <- log(c(max(2, linked), max_nodes))
    if (excess(range[2]) < 1e-3 * linked) {
      abort("`model` must be given: so few edges a node do not settle a random graph.")
    }
    n <- round(exp(
      if (excess(range[1]) >= 0) range[1] else stats::uniroot(excess, range, tol = 1e-8)$root
    ))
  }
  model_er(n, signif(graph_of(n)$p, 4))
}

# What a search sees says too little of the density, so a true random graph would fail
# its test. The probe must treat nodes alike wherever they lie, and so have roles.
probe_roles <- function(probe) {
  if (is.null(probe)) {
    return(list(share = 1, kept = 1, false_ends = 0, edges_per_true_edge = 1))
  }
  response_of(probe) %||%
    abort(
      "`model` must be given, such as model_er(), for a probe whose effect depends on the network."
    )
}
