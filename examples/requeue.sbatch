#!/bin/bash
#SBATCH --output=slurm-%j.out
#SBATCH --open-mode=append
#SBATCH --requeue
# Runs a command on the job's nodes: sbatch -N 16 requeue.sbatch python train.py
# When a node is at fault, the job is requeued without it. Any other failure stays failed.

most_restarts=3
started=$(date '+%F %T')

diagnose_and_requeue() {
    local status=$? evidence=railscope-$SLURM_JOB_ID-${SLURM_RESTART_COUNT:-0} faulty excluded
    [ "$status" -ne 0 ] || return
    timeout 120 srun --overlap --ntasks-per-node=1 --ntasks="$SLURM_JOB_NUM_NODES" --kill-on-bad-exit=0 \
        journalctl -k -o short-iso --since "$started" >"$evidence.kernel"
    set -- "slurm-$SLURM_JOB_ID.out" "$evidence.kernel" --since "$started"
    railscope diagnose "$@" --format json >"$evidence.json"
    faulty=$(railscope diagnose "$@" --format slurm)
    if [ -n "$faulty" ] && [ "${SLURM_RESTART_COUNT:-0}" -lt "$most_restarts" ]; then
        excluded=$(scontrol show job "$SLURM_JOB_ID" | sed -n 's/.*ExcNodeList=\([^( ][^ ]*\).*/\1,/p')
        # Slurm changes only a pending job, and requeuing signals this script; KillWait is the time left.
        trap '' TERM
        scontrol requeuehold "$SLURM_JOB_ID"
        for _ in $(seq 10); do
            scontrol update JobId="$SLURM_JOB_ID" ExcNodeList="$excluded$faulty" && break
            sleep 1
        done
        scontrol release "$SLURM_JOB_ID"
    fi
    exit "$status"
}
trap diagnose_and_requeue EXIT

srun --label --kill-on-bad-exit=1 "$@"
