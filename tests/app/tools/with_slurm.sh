#!/usr/bin/env bash
# with_slurm.sh FOLDER COMMAND...: runs the command beside a Slurm of one node, and waits for the jobs
# that it submits. The daemons get namespaces of their own, so they meet no other Slurm and end with
# this script. Exit status 77 means that Slurm could not start.
set -euo pipefail

cannot_start() {
  echo "$1" >&2
  exit 77
}

if [[ ${1:-} != --inside ]]; then
  isolate=(unshare --net --uts --pid --fork --kill-child --mount-proc)
  refusal=$("${isolate[@]}" true 2>&1) || cannot_start "no private namespaces here: $refusal"
  exec "${isolate[@]}" "$0" --inside "$@"
fi

folder=$2
shift 2
export PATH=$PATH:/usr/sbin:/sbin SLURM_CONF=$folder/slurm.conf
for program in ip munged slurmctld slurmd sbatch; do
  command -v "$program" >/dev/null || cannot_start "$program is not installed"
done

# Slurm's name look-ups fail on a machine whose only address is 127.0.0.1.
{ hostname localhost && ip link set lo up && ip address add 127.0.0.2/8 dev lo; } ||
  cannot_start "the private network could not be set up"

mkdir -p "$folder"/{state,spool}
(umask 077 && head -c 128 /dev/urandom >"$folder/munge.key")
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=localhost
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket=$folder/munge.socket
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
SlurmctldLogFile=$folder/slurmctld.log
SlurmdLogFile=$folder/slurmd.log
ProctrackType=proctrack/pgid
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=localhost CPUs=2
PartitionName=main Nodes=localhost Default=YES State=UP
CONF

munged --foreground --force --key-file="$folder/munge.key" --socket="$folder/munge.socket" \
  --pid-file="$folder/munged.pid" --seed-file="$folder/munge.seed" 2>"$folder/munged.log" &

# within SECONDS COMMAND...: whether the command succeeds in that time.
within() {
  local deadline=$((SECONDS + $1))
  until "${@:2}"; do
    ((SECONDS < deadline)) || return 1
    sleep 0.2
  done
}
node_is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }

within 20 test -S "$folder/munge.socket" || cannot_start "munged: $(tail -n 3 "$folder/munged.log")"
slurmctld -D >/dev/null 2>&1 &
slurmd -D >/dev/null 2>&1 &
within 60 node_is_idle || cannot_start "the node did not come up: $(tail -qn 3 "$folder"/slurm*.log)"

"$@"
within 200 queue_is_empty
