#!/usr/bin/env bash
# The linters, and the compiler with our warnings as errors. Run it after
# tools/test.R, since lintr looks names up in the installed package.
set -euo pipefail
cd "$(dirname "$0")/.."

Rscript -e '
  source("tools/setup.R")
  library(tracebias)
  library(testthat)
  # Scripts and tests use what these files define.
  seed <- 1
  shared <- Sys.glob(c("tests/testthat/helper-*.R", "*/*common.R", "bench/panels.R", "inst/paper/c*.R"))
  for (line in unlist(lapply(shared, parse))) if (line[[1]] == "<-") eval(line)
  files <- system("git ls-files --cached --others --exclude-standard \"*.R\" \"*.Rmd\"", intern = TRUE)
  lints <- lapply(setdiff(files, "R/RcppExports.R"), lintr::lint)
  for (found in lints) if (length(found) > 0) print(found)
  quit(status = as.integer(sum(lengths(lints)) > 0))'

# Only a probe's own files, the table of pairs and the migrations tell probes apart.
kinds=$(sed -n 's/^export(probe_\(.*\))$/\1/p' NAMESPACE | paste -sd '|')
if grep -nE "^[^#]*(probe_($kinds)\\b|probe\\\$kind (==|!=|%in%))" R/*.R | grep -vE '^R/(probe-|object-migrations)' ||
  grep -rnE '[a-z]Probe\b' src --include='*.h' --include='*.cpp' | grep -vE '^src/(probes/|pairs/table)' | grep -v kProbe; then
  echo "These lines name a kind of probe. See CONTRIBUTING.md." >&2
  exit 1
fi

includes=$(Rscript -e '
  source("tools/setup.R")
  headers <- file.path(find.package(package_name(declared("LinkingTo"))), "include")
  cat(paste("-isystem", c(R.home("include"), headers)))')
cd src
sources=$(find . -name '*.cpp' ! -name RcppExports.cpp)
# The lists of flags and files are meant to split into words.
# shellcheck disable=SC2086,SC2046
{
  clang-format --dry-run --Werror $sources $(find . -name '*.h')
  xargs -P 2 -n 1 g++ -std=c++17 -fsyntax-only -I. $includes \
    -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Werror <<<"$sources"
  xargs -P 2 -I{} clang-tidy --quiet {} -- -std=c++17 -I. $includes <<<"$sources"
}
