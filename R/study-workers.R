has_workers <- function() !inherits(future::plan(), "sequential")

# Several chunks a worker even out their speeds; the cap bounds what one lost
# worker costs.
chunks_per_worker <- 4
longest_chunk_seconds <- 120

run_on_workers <- function(study, ranges, seconds, threads, keep) {
  workers <- min(future::nbrOfWorkers(), 1000)
  total <- sum(ranges$size * seconds[ranges$setting])
  target <- min(total / (workers * chunks_per_worker), longest_chunk_seconds)
  pieces <- unlist(
    recursive = FALSE,
    lapply(.mapply(list, ranges, NULL), function(range) {
      map_pieces(range, function() ceiling(target / seconds[range$setting]))
    })
  )
  costs <- piece_field(pieces, "size") * seconds[piece_field(pieces, "setting")]
  chunks <- unname(split(as.list(pieces), floor((cumsum(costs) - costs / 2) / target)))

  memory <- list(limit = getOption("tracebias.memory_limit"), sharers = workers_per_machine())
  # A fixed network is meant to travel, whatever its size.
  rlang::local_options(future.globals.maxSize = Inf)
  launch <- function(chunk) launch_chunk(chunk, study, threads, memory)

  lost <- run_chunks(chunks, launch, keep)
  if (length(lost) > 0 && grepl("maxSize", conditionMessage(lost[[1]]$error))) {
    abort(
      "The work is too large to send to the workers. Raise the option ",
      "`future.globals.maxSize`, and then call future::plan() again."
    )
  }
  lost <- run_chunks(lapply(lost, `[[`, "chunk"), launch, keep)
  if (length(lost) > 0) {
    abort(
      sprintf("Workers failed twice on %s. ", show_count(length(lost), "chunk")),
      "With a `checkpoint`, the same call does only what is missing.",
      parent = lost[[1]]$error
    )
  }
}

# A scheduler gives each job its own memory.
workers_per_machine <- function() {
  if (inherits(future::plan(), c("multisession", "multicore"))) {
    future::nbrOfWorkers()
  } else if (inherits(future::plan(), "cluster")) {
    max(1, table(unlist(lapply(future::plan("backend")$workers, `[[`, "host"))))
  } else {
    1
  }
}

launch_chunk <- function(chunk, study, threads, memory) {
  used <- unique(piece_field(chunk, "setting"))
  sources <- unique(lapply(study$settings[used], `[[`, "source"))
  needs <- user_globals(study$settings[used])
  # Settings refer to their source by position, so that it is sent once.
  study$settings[-used] <- list(NULL)
  study$settings[used] <- lapply(study$settings[used], function(setting) {
    setting$source <- Position(function(x) identical(x, setting$source), sources)
    setting
  })
  job <- list(chunk = chunk, study = study, sources = sources, threads = threads, memory = memory)
  future::future(
    quote(tracebias_run(tracebias_job)),
    substitute = FALSE,
    seed = NULL,
    packages = needs$packages,
    globals = c(list(tracebias_run = run_chunk, tracebias_job = job), needs$globals)
  )
}

# What the user's functions refer to.
user_globals <- function(settings) {
  fields <- unlist(
    lapply(settings, function(x) c(x$source, do.call(c, steps_of(x$probe)))),
    recursive = FALSE
  )
  found <- lapply(unique(Filter(is.function, fields)), function(f) {
    future::getGlobalsAndPackages(f, envir = environment(f) %||% baseenv())
  })
  list(
    globals = unlist(lapply(found, function(x) as.list(x$globals)), recursive = FALSE),
    packages = unlist(lapply(found, `[[`, "packages"))
  )
}

# This runs on the worker.
run_chunk <- function(job) {
  limit <- (job$memory$limit %||% memory_limit()) / job$memory$sharers
  rlang::local_options(tracebias.memory_limit = limit)
  threads <- worker_threads(job$threads)
  lapply(job$chunk, function(piece) {
    setting <- job$study$settings[[piece$setting]]
    job$study$settings[[piece$setting]]$source <- job$sources[[setting$source]]
    run_piece(piece, job$study, threads)
  })
}

# future sets mc.cores to 1 on its workers, whatever cores they were allotted.
worker_threads <- function(threads) {
  if (is.null(threads)) {
    return(1)
  }
  rlang::local_options(mc.cores = threads)
  min(threads, parallelly::availableCores())
}

# Asking after a cancelled future frees its worker now, not in the next call.
abandon <- function(future) {
  try(suppressWarnings(future::resolved(future::cancel(future))), silent = TRUE)
}

# future decides where and when a chunk runs; we only collect each one as soon
# as it is ready. Returns the chunks whose worker was lost.
run_chunks <- function(chunks, launch, keep) {
  running <- list()
  lost <- list()
  on.exit(
    for (task in running) {
      abandon(task$future)
    }
  )
  unless_lost <- function(chunk, action, otherwise = NULL) {
    tryCatch(action, FutureError = function(error) {
      lost[[length(lost) + 1]] <<- list(chunk = chunk, error = error)
      otherwise
    })
  }
  collect <- function(task) {
    unless_lost(task$chunk, otherwise = TRUE, {
      ready <- future::resolved(task$future)
      if (ready) {
        lapply(future::value(task$future), keep)
      }
      ready
    })
  }
  while (length(chunks) + length(running) > 0) {
    if (length(chunks) > 0 && (length(running) == 0 || future::nbrOfFreeWorkers() > 0)) {
      chunk <- chunks[[1]]
      chunks <- chunks[-1]
      started <- unless_lost(chunk, list(list(chunk = chunk, future = launch(chunk))))
      running <- c(running, started)
      if (length(running) < future::nbrOfWorkers() && length(chunks) > 0) next
    } else {
      Sys.sleep(0.01)
    }
    running <- running[!vapply(running, collect, NA)]
  }
  lost
}
