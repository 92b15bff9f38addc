#!/bin/sh
# Scores floors.zip as a Slurm array of 16 shards, then merges them.
job=$(sbatch --parsable --array=1-16 --wrap \
  'orecart score floors.zip --shard "$SLURM_ARRAY_TASK_ID/16" --out "part-$SLURM_ARRAY_TASK_ID.csv" --resume')
sbatch --dependency="afterany:$job" --wrap 'orecart merge part-*.csv --out scores.csv'
