# A checkpoint is a folder of pieces, an RDS file each. Every piece carries the
# layout version, a fingerprint of the study and its seed, so no other file has
# to survive.

# Returns the seed to use, the pieces already done, a function to save more, and
# one to call at the end.
open_checkpoint <- function(folder, settings, replicates, seed) {
  if (is.null(folder)) {
    return(list(seed = check_seed(seed), pieces = list(), save = invisible, close = list))
  }
  folder <- check_string(folder, "checkpoint")
  proposed <- check_seed(seed)
  make_folder(folder, "checkpoint")
  study <- fingerprint(settings, replicates)
  claim <- claim_folder(folder, list(study = study, seed = proposed))
  on.exit(claim$release())
  files <- list.files(folder, "^piece-[0-9]+-[0-9]+-[0-9]+[.]rds$", full.names = TRUE)
  pieces <- Filter(Negate(is.null), lapply(files, read_piece))
  earlier <- if (length(pieces) > 0) pieces else list(claim$holder)
  seed <- if (is.null(seed)) earlier[[1]]$seed else proposed
  # Layout 2 used rlang::hash(), which was hash_serialised() only until rlang 1.3.
  is_same_study <- function(other) {
    identical(other, study) || identical(other, fingerprint(settings, replicates, rlang::hash))
  }
  for (piece in unique(lapply(earlier, `[`, c("study", "seed")))) {
    check_same_study(is_same_study(piece$study), piece$seed, seed, folder)
  }
  on.exit()
  save <- function(piece) {
    name <- sprintf("piece-%.0f-%.0f-%.0f.rds", piece$setting, piece$first, piece$size)
    stored <- new_object(c(piece, study = study, seed = seed), "tracebias_piece")
    write_atomically(file.path(folder, name), function(path) saveRDS(stored, path))
  }
  list(seed = seed, pieces = without_overlaps(pieces), save = save, close = claim$release)
}

# Until there is a piece, the first process to come says what the folder is for.
# Of several that rename a full folder to one name, only one succeeds.
claim_folder <- function(folder, own) {
  claim <- file.path(folder, ".claim")
  draft <- tempfile(".draft-", folder)
  on.exit(unlink(draft, recursive = TRUE))
  make_folder(draft, "checkpoint")
  with_file_errors("write", folder, saveRDS(own, file.path(draft, "study.rds")))
  is_first <- suppressWarnings(file.rename(draft, claim))
  list(
    holder = read_if_whole(file.path(claim, "study.rds")) %||% own,
    release = function() if (is_first) unlink(claim, recursive = TRUE)
  )
}

check_same_study <- function(is_same, earlier_seed, seed, folder) {
  if (!is_same || !identical(earlier_seed, seed)) {
    abort(
      "`checkpoint` must be a new folder or one from this same call, but ",
      show_text(folder),
      " holds work with ",
      if (is_same) paste("the seed", show_value(earlier_seed)) else "other settings",
      ". Nothing in it was changed."
    )
  }
}

read_if_whole <- function(path) {
  tryCatch(readRDS(path), error = function(e) NULL, warning = function(w) NULL)
}

# NULL for a file that was cut short, so that its work is done again.
read_piece <- function(path) {
  piece <- read_if_whole(path)
  if (!is.null(piece)) {
    check_object(piece, "checkpoint", "tracebias_piece", "a folder of saved pieces")
  }
}

# Calls with other numbers of workers cut the same work differently.
without_overlaps <- function(pieces) {
  pieces <- pieces[order(piece_field(pieces, "setting"), piece_field(pieces, "first"))]
  last <- list(setting = 0)
  Filter(
    function(piece) {
      is_new <- piece$setting != last$setting || piece$first >= last$first + last$size
      if (is_new) {
        last <<- piece
      }
      is_new
    },
    pieces
  )
}

# Made from text, which is the same in every R, but for the hash of a user's function.
fingerprint <- function(settings, replicates, hash = hash_serialised) {
  path <- tempfile()
  connection <- file(path, "wb")
  on.exit(unlink(path))
  write_fields <- function(fields) {
    for (name in names(fields)) {
      value <- fields[[name]]
      text <- if (is.double(value)) with_point(sprintf("%.17g", value)) else as.character(value)
      writeLines(c(name, enc2utf8(text)), connection, useBytes = TRUE)
    }
  }
  tryCatch(finally = close(connection), {
    write_fields(list(replicates = replicates))
    for (setting in settings) {
      write_fields(identifying_fields(setting$source, hash))
      for (step in steps_of(probe_for_core(setting$probe, setting$source))) {
        write_fields(identifying_fields(step, hash))
      }
    }
  })
  unname(tools::md5sum(path))
}

# Without the header, which names the version of R and ends with its encoding.
hash_serialised <- function(x) {
  bytes <- serialize(x, NULL, xdr = FALSE, version = 3)
  header <- 18 + readBin(bytes[15:18], "integer")
  path <- withr::local_tempfile()
  writeBin(bytes[-seq_len(header)], path)
  rlang::hash_file(path)
}

# What tells a network, a model or a probe from another. Text and numbers are written
# out, and anything else goes through `hash`.
identifying_fields <- function(x, hash) UseMethod("identifying_fields")

#' @export
identifying_fields.tracebias_network <- function(x, hash) {
  unclass(x)[c("n", "checksum", if (is_directed(x)) "directed")]
}

#' @export
identifying_fields.default <- function(x, hash) {
  x <- unclass(guard_functions(x))
  if (!is.null(x[["kernel"]])) {
    # Functions are known by their values, which reflect what they refer to.
    fitness <- x$fitness(stats::plogis(seq(-20, 20, by = 0.1)))
    partners <- rep(fitness, each = length(fitness))
    kernel <- matrix(x$kernel(rep(fitness, length(fitness)), partners), length(fitness))
    x[c("fitness", "kernel")] <- list(signif(fitness, 10), signif(rowSums(kernel), 10))
  }
  x
}
