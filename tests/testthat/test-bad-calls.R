bad_values <- function() {
  edited <- function(x, ...) utils::modifyList(x, list(...))
  list(
    NULL,
    NA,
    NA_integer_,
    NA_real_,
    NA_character_,
    NaN,
    Inf,
    -Inf,
    -1,
    -1L,
    0,
    0.5,
    2.5,
    1e300,
    -1e300,
    1e-300,
    2^53,
    TRUE,
    c(TRUE, FALSE),
    "",
    "a",
    "1",
    "{x}",
    "\xff",
    c("a", "b"),
    1i,
    as.raw(1),
    1:2,
    c(1, NA),
    c(-1, Inf),
    numeric(),
    integer(),
    character(),
    logical(),
    list(),
    list(1),
    list(NULL),
    list(list()),
    list(a = 1, b = "c"),
    factor("a"),
    factor(c(1, 2)),
    Sys.Date(),
    as.difftime(1, units = "secs"),
    matrix(1),
    matrix(1:6, 2),
    matrix(NA, 2, 2),
    matrix("a", 0, 2),
    array(1, c(1, 1, 1)),
    table(c("a", "b")),
    table(1:2, 1:2),
    table(NULL),
    data.frame(),
    data.frame(a = 1),
    data.frame(degree = -1, count = NA),
    data.frame(a = I(list(1)), b = I(list(2))),
    -0.5,
    1 + 1e-9,
    1e16,
    -.Machine$integer.max,
    c(0, 0),
    c(2, 2),
    c(a = 1.5),
    " ",
    "NA",
    "%s",
    "\\",
    "\n",
    strrep("x", 5000),
    c(NA, "a"),
    pairlist(1),
    I(1),
    ts(1:3),
    as.POSIXlt("2000-01-01"),
    getClass("list"),
    quote(x),
    quote(f(x)),
    y ~ x,
    expression(1),
    emptyenv(),
    sum,
    function() 1,
    function(...) stop("no"),
    structure(1, class = "tracebias_network"),
    structure(list(), class = "tracebias_model"),
    structure(list(), class = "tracebias_probe", layout = 1L),
    structure(list(), class = "tracebias_runs", layout = 1L),
    structure(list(), class = "tracebias_fit", layout = 1L),
    structure(list(), class = "tracebias_network", layout = 1L),
    model_complete(1e15),
    probe_traceroute(1e15),
    edited(model_ba(9), n = NULL),
    edited(probe_tree(1), p = 7),
    edited(fit_exponent(degrees_a), k_min = -1),
    edited(fit_exponent(degrees_a), gamma = 1e300),
    edited(fit_exponent(degrees_a), options = list(method = "x")),
    edited(simulate_exploration(model_ba(9), NULL, 2, 1), observed = 3)
  )
}

# Valid arguments of every export, and of the methods that take any.
good_calls <- function() {
  model <- model_ba(40)
  probe <- probe_tree(0.7)
  network <- sample_network(model, 1)
  runs <- simulate_exploration(model, probe, 3, 1)
  fit <- fit_exponent(degrees_a, "mle")
  writeLines(c("1 2", "2 3"), "edges.txt")
  study <- list(replicates = 2, seed = 1, threads = 1, checkpoint = NULL)
  prediction <- list(model = model, probe = probe)
  list(
    model_ba = list(9, 1, 3, TRUE),
    model_zipf = list(9, 2, 3),
    model_threshold = list(9, 2),
    model_er = list(9, 0.5),
    model_complete = list(9),
    model_hidden = list(9, qunif, pmin, FALSE),
    model_configuration = list(c(1, 1)),
    probe_tree = list(1, "hub", 1, "depth"),
    probe_growth = list(1),
    probe_threshold = list(1),
    probe_hidden = list(qunif, pmin),
    probe_edges = list(1),
    probe_nodes = list(1),
    probe_traceroute = list(1, 1, NULL, NULL),
    probe_crawl = list(1, "walk", "hub", NULL, "full", 0.5, NULL),
    probe_screen = list(1, 1, 0, NULL),
    probe_custom = list(identity),
    probe_chain = list(probe, probe),
    read_paths = list("edges.txt", NULL, NULL, "UTF-8"),
    as_paths = list(list(1:2), NULL, NULL),
    project_sources = list(as_paths(list(1:2, 3:2)), 1, 1),
    test_model = list(network, model, NULL, 20, 1),
    compare_exponents = list(fit, fit, 1),
    sample_network = list(model, 1),
    explore = list(network, probe, 1),
    as_network = list(network, TRUE),
    n_nodes = list(network),
    n_edges = list(network),
    degrees = list(network, "in"),
    read_network = list("edges.txt", NULL, NULL, NULL, 0, NULL, "UTF-8", NULL, FALSE),
    read_degrees = list("edges.txt", 1, "UTF-8"),
    write_network = list(network, "out.csv"),
    simulate_exploration = c(list(model, probe), study),
    sweep_exploration = c(list(model, probe), study, k_min = 1),
    degree_counts = list(runs, "true"),
    bin_degrees = list(runs, "true"),
    fit_exponent = list(runs, "mle", 1, Inf, "true", 1),
    fit_frechet = list(degrees_a, Inf),
    test_power_law = list(fit, 5, 1),
    compare_tails = list(fit),
    infer_exponent = list(network, NULL, probe_edges(0.8), 1, NULL, NULL),
    recover_degrees = list(network, probe_edges(0.8), NULL, 1),
    predict_exponent = prediction,
    predict_reach = prediction,
    predict_degrees = c(prediction, k = 1),
    predict_max_degree = list(model_er(9, 0.5), NULL, 1),
    paper_figure = list(number = 1, n = 2000, replicates = 5),
    reproduce_paper = list("edges.txt", 1),
    add_inset = list(ggplot2::ggplot(), ggplot2::ggplot(), 0, 0, 1, 1),
    confint.tracebias_estimate = list(fit, level = 0.9, replicates = 5, seed = 1),
    tidy.tracebias_estimate = list(fit, FALSE),
    autoplot.tracebias_fit = list(fit, "tail"),
    autoplot.tracebias_runs = list(runs, NULL, 0)
  )
}

# No argument of any export can mean one of these.
is_garbage <- function(value) {
  is.complex(value) ||
    is.raw(value) ||
    is.language(value) ||
    is.environment(value) ||
    isS4(value) ||
    (is.atomic(value) && length(value) == 1 && is.na(value))
}

# What went wrong, or NULL if the call gave one of our errors, or worked and may.
fault_in <- function(name, arguments, may_work = TRUE) {
  tryCatch(
    {
      withCallingHandlers(
        suppressMessages(do.call(name, arguments, quote = TRUE)),
        tracebias_warning = function(w) invokeRestart("muffleWarning")
      )
      if (!may_work) paste(name, "accepted garbage")
    },
    tracebias_error = function(e) NULL,
    condition = function(e) paste(name, conditionMessage(e))
  )
}

test_that("every export meets bad values with a classed error, or a result if they can mean one", {
  skip_on_cran()
  withr::local_dir(withr::local_tempdir())
  withr::local_seed(1)
  calls <- good_calls()
  expect_setequal(
    setdiff(getNamespaceExports("tracebias"), names(calls)),
    c("tidy", "glance", "augment", "autoplot")
  )
  values <- bad_values()
  # Any valid folder would run the whole paper, and a generic finds its method
  # only for an object of that class.
  is_spared <- function(name) {
    name %in% c("reproduce_paper", "paper_figure", "tidy.tracebias_estimate")
  }
  faults <- NULL
  made <- 0
  for (name in names(calls)) {
    good <- calls[[name]]
    faults <- c(faults, if (!is_spared(name)) fault_in(name, list()))
    for (at in setdiff(seq_along(good), if (is_spared(name)) 1)) {
      for (i in seq_along(values)) {
        fault <- fault_in(name, replace(good, at, values[i]), !is_garbage(values[[i]]))
        faults <- c(faults, if (!is.null(fault)) paste(fault, "[argument", at, "value", i, "]"))
        made <- made + 1
      }
    }
  }
  expect_gte(made, 10000)
  expect(is.null(faults), paste(faults, collapse = "\n"))
})

test_that("an error names the argument, the value given and what would do", {
  expect_refusal(model_er(10, 1.5), "`p` must be a number between 0 and 1, not the number 1.5")
  expect_refusal(model_ba(NaN), "`n` must be a whole number, not `NaN`")
  expect_refusal(model_ba(10, gamma = 2), "`gamma` must be a number above 2")
  expect_refusal(probe_tree(), "`p` .* not absent")
  expect_refusal(probe_tree(1, order = "wide"), "\"breadth\", \"depth\", not \"wide\"")
  expect_refusal(confint(fit_exponent(degrees_a), levl = 0.9), "`levl`")
  error <- expect_refusal(
    sample_network(model_ba(9), seed = c(1, 2)),
    "`seed`.*not a double vector"
  )
  expect_equal(conditionCall(error)[[1]], quote(sample_network))
})

test_that("no export masks base R, igraph or poweRlaw", {
  skip_if_not_installed("igraph")
  skip_if_not_installed("poweRlaw")
  others <- c("base", "stats", "utils", "graphics", "grDevices", "methods", "igraph", "poweRlaw")
  expect_length(
    intersect(getNamespaceExports("tracebias"), unlist(lapply(others, getNamespaceExports))),
    0
  )
})
