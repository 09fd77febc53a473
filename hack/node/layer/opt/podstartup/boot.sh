#!/bin/bash
# The node's entrypoint. It runs kind's, which comes back here, and fences the network before systemd starts anything.
set -euo pipefail

if [[ ${1:-} != fence ]]; then
  # kind's entrypoint looks up names that the engine would pass on to an outside resolver.
  echo 'hosts: files' >/etc/podstartup/nsswitch.boot
  mount --bind /etc/podstartup/nsswitch.boot /etc/nsswitch.conf
  exec /usr/local/bin/entrypoint "$0" fence
fi
umount /etc/nsswitch.conf
/opt/podstartup/network.sh fence
exec /sbin/init
