# Calls work(tick), where tick(amount) reports that much of `total` as done.
# Progress is signalled through progressr. At the console it is also shown,
# unless the user has set up progressr's global handler to do that.
with_ticks <- function(total, work, long = total > 0.5) {
  if (!long) {
    return(work(invisible))
  }
  steps <- 1000
  report <- function() {
    progress <- progressr::progressor(steps)
    done <- 0
    work(function(amount) {
      before <- floor(done)
      done <<- done + steps * amount / total
      progress(amount = floor(done) - before)
    })
  }
  if (!rlang::is_interactive() || !cli::is_dynamic_tty() || progressr::handlers(global = NA)) {
    return(report())
  }
  handlers <- progressr::handlers(default = progressr::handler_cli)
  progressr::with_progress(report(), handlers = handlers)
}
