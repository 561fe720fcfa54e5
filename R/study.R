# A study is a list of settings, each a model or network with a probe. It is
# cut into pieces: ranges of one setting's replicates, numbered from 0. Every
# replicate has its own random stream, so the cut never changes a result.

run_study <- function(settings, replicates, seed, threads, checkpoint) {
  replicates <- check_whole(replicates, "replicates", 1, max_replicates)
  local_threads <- check_threads(threads)
  seconds <- vapply(settings, estimate_seconds, 0)
  store <- open_checkpoint(checkpoint, settings, replicates, seed)
  on.exit(store$close())
  study <- list(
    settings = settings,
    seed = store$seed,
    groups = min(replicates, most_groups)
  )

  done <- store$pieces
  todo <- missing_ranges(done, length(settings), replicates)
  work <- function(pieces) sum(pieces$size * seconds[pieces$setting])
  with_ticks(work(todo), function(tick) {
    keep <- function(piece) {
      store$save(piece)
      done[[length(done) + 1]] <<- piece
      tick(work(piece))
    }
    if (has_workers()) {
      run_on_workers(study, todo, seconds, threads, keep)
    } else {
      for (range in .mapply(list, todo, NULL)) {
        map_pieces(range, timed_sizes(seconds[range$setting], local_threads), function(piece) {
          keep(run_piece(piece, study, local_threads))
        })
      }
    }
  })

  done <- done[order(piece_field(done, "first"))]
  by_setting <- split(lapply(done, `[[`, "result"), piece_field(done, "setting"))
  unname(Map(new_runs, settings, study$seed, by_setting))
}

# A rough guess from the memory touched, at 2 GB a second.
# It also refuses, before any work starts, a setting that does not fit.
estimate_seconds <- function(setting) {
  source <- setting$source
  probe <- probe_for_core(setting$probe, source)
  bytes <- call_cpp(cpp_replicate_bytes(source_for_core(source), probe))
  1e-5 + 5e-10 * bytes * search_count(setting$probe)
}

piece_field <- function(pieces, field) vapply(pieces, `[[`, 0, field)

# Tests turn `fast` off, to hold each fast path against the plain one.
run_piece <- function(piece, study, threads, fast = TRUE) {
  setting <- study$settings[[piece$setting]]
  probe <- probe_for_core(setting$probe, setting$source)
  piece$result <- call_cpp(cpp_simulate(
    source_for_core(setting$source),
    probe,
    study$seed,
    piece$first,
    piece$size,
    study$groups,
    threads,
    fast
  ))
  piece
}

# The gaps around pieces that do not overlap, as columns.
missing_ranges <- function(pieces, settings, replicates) {
  ids <- as.double(seq_len(settings))
  setting <- c(piece_field(pieces, "setting"), ids)
  firsts <- piece_field(pieces, "first")
  starts <- c(firsts + piece_field(pieces, "size"), rep(0, settings))
  ends <- c(firsts, rep(replicates, settings))
  starts <- starts[order(setting, starts)]
  ends <- ends[order(setting, ends)]
  open <- ends > starts
  list(setting = sort(setting)[open], first = starts[open], size = (ends - starts)[open])
}
