make_folder <- function(path, arg) {
  dir.create(path, showWarnings = FALSE, recursive = TRUE)
  if (!dir.exists(path) || file.access(path, 2) != 0) {
    abort_argument(arg, "a folder that can be written to", path)
  }
}

# Turns a library's error or warning about a file into one of our errors.
with_file_errors <- function(verb, path, action) {
  result <- tryCatch(list(action), warning = identity, error = identity)
  if (inherits(result, "tracebias_error")) {
    stop(result)
  }
  if (inherits(result, "condition")) {
    abort("Could not ", verb, " ", show_text(path), ": ", conditionMessage(result))
  }
  result[[1]]
}

short_write <- "only a part was written. Is the disk full, or the size of files capped?"

# Writes beside the target and then renames, so that a failure or a kill never
# leaves half a file in place of a whole one.
write_atomically <- function(path, write) {
  if (file.exists(path)) {
    path <- normalizePath(path) # through links
  }
  draft <- tempfile(".draft-", dirname(path))
  on.exit(unlink(draft))
  with_file_errors("write", path, {
    write(draft)
    if (file.exists(path)) {
      Sys.chmod(draft, file.mode(path), use_umask = FALSE)
    }
    file.rename(draft, path)
  })
}
