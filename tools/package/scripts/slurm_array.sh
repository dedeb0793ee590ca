#!/usr/bin/env bash
# Grades one shard of a class for each task of a Slurm job array. docs/cluster.md says more.
#
#   sbatch --array=1-8 slurm_array.sh 8 nim submissions.zip
#   parlor merge grades/nim-shard-*
#
# The number of shards is an argument so that one task can be submitted again: --array=3.
# An option of sbatch takes the place of the same one below.
#SBATCH --job-name=parlor
#SBATCH --output=parlor-%A-%a.log
#SBATCH --requeue
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=2
#SBATCH --mem-per-cpu=1500M
#SBATCH --time=1:00:00
set -euo pipefail
if (($# < 3)); then
  echo "Usage: sbatch --array=1-N slurm_array.sh N EXERCISE PATH [options of parlor grade]" >&2
  exit 2
fi
exec "${PARLOR:-parlor}" grade "${@:2}" --shard "${SLURM_ARRAY_TASK_ID:?Submit this with sbatch --array}/$1"
