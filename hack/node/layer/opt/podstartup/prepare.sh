#!/bin/bash
# Runs before the kubelet, and does its work once a boot.
set -euo pipefail
state=/run/podstartup
[[ ! -e $state/prepared ]] || exit 0
mkdir -p $state

# The kubelet would set these for the whole host. Show it the values that it wants.
for setting in kernel/panic=10 kernel/panic_on_oops=1 vm/overcommit_memory=1 vm/panic_on_oom=0 \
  kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
  name=${setting%=*}
  echo "${setting#*=}" >"$state/${name##*/}"
  mount --bind "$state/${name##*/}" "/proc/sys/$name"
done

# For the examples: a mount that does not propagate, and a file that is no seccomp profile.
mkdir -p /mnt/private /var/lib/kubelet/seccomp
mount -t tmpfs -o size=1m,private tmpfs /mnt/private
echo 'defaultAction: SCMP_ACT_ALLOW' >/var/lib/kubelet/seccomp/not-json.yaml

ctr --namespace=k8s.io images import --local /opt/podstartup/images.tar
/opt/podstartup/network.sh settle
touch $state/prepared
