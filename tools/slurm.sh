#!/usr/bin/env bash
# Starts a one-node Slurm on this machine, runs a sweep through it, checks that
# the result equals the threads', and stops it again. Needs root, Debian's
# slurm-wlm and munge, and a run of CI=true Rscript tools/test.R.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
chmod 755 "$work"
stop() {
  for file in "$work"/*.pid; do kill "$(cat "$file")" 2>/dev/null || true; done
  sleep 1
  rm -rf "$work"
}
trap stop EXIT

export SLURM_CONF="$work/slurm.conf"
USER=$(id -un) # batchtools lists jobs by this name
export USER
cat >"$SLURM_CONF" <<CONF
ClusterName=local
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2 RealMemory=4000
PartitionName=main Nodes=ALL Default=YES State=UP
CONF
mkdir "$work/state" "$work/spool"
mungekey --create --keyfile "$work/munge.key"
munged --force --key-file "$work/munge.key" --socket "$work/munge.socket" \
  --pid-file "$work/munged.pid" --log-file "$work/munged.log" --seed-file "$work/munged.seed"
slurmctld
slurmd
for _ in $(seq 30); do sinfo -h -o %T 2>/dev/null | grep -qx idle && break || sleep 1; done
sinfo

R_FUTURE_CACHE_PATH="$work/future" timeout 600 Rscript -e '
  source("tools/setup.R")
  library(tracebias)
  run <- function() sweep_exploration(model_ba(1e4, 2), lapply(1:2 / 2, probe_tree), 20, seed = 1)
  expected <- run()
  # batchtools_slurm() needs an accounting database, which this Slurm lacks.
  template <- system.file("templates", "slurm.tmpl", package = "future.batchtools")
  future::plan(
    future.batchtools::batchtools_custom,
    cluster.functions = batchtools::makeClusterFunctionsSlurm(template),
    workers = 2, resources = list(time = "00:05:00")
  )
  seconds <- system.time(result <- run())[["elapsed"]]
  stopifnot(identical(result, expected))
  cat(sprintf("Identical through Slurm, at %.1f s a chunk\n", seconds / 8))'
