# Builds the package, writes the paper's figures and claims, and prints those.
#   Rscript tools/reproduce.R [folder]

folder <- c(commandArgs(trailingOnly = TRUE), "paper-output")[1]
source("tools/setup.R")
install_tracebias()

print(tracebias::reproduce_paper(folder), digits = 3, row.names = FALSE)
cat("\nThe figures and claims.csv are in", normalizePath(folder), "\n")
