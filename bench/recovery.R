# Recovery: Rscript bench/recovery.R [pattern of probes] [panel, held-out or awkward] [seeds]
# Each network is explored, recovered from what was seen alone, and compared with the whole.

source("bench/recovery-common.R")
given <- commandArgs(trailingOnly = TRUE)
arguments <- replace(c("", "panel", "4"), seq_along(given), given)
networks <- suppressMessages(switch(
  arguments[2],
  panel = real_networks(),
  `held-out` = held_out_networks(),
  awkward = awkward_networks()
))
seeds <- 100 + seq_len(as.numeric(arguments[3]))
rows <- chosen(recovery_rows)

print_table(Map(
  function(label, row) {
    summarise_scores(label, score_networks(networks, row[[1]], seeds, score_recovery), row[[2]])
  },
  names(rows),
  rows
))
