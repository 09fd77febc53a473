#!/bin/bash
# Decides what may leave this node.
#   fence            at boot: keeps the cluster's ranges in
#   offline, online  shuts or opens the way to other addresses, names and registries, across restarts too
#   settle           before the kubelet: shuts the way to the resolver too, unless the node is online
set -euo pipefail
services=10.96.0.0/16
pods=10.244.0.0/16
online=/var/lib/podstartup/online
every_host=/etc/podstartup/certs.d/_default

# A rule stands twice. In filter it refuses at once. In mangle it drops at the last hook, whatever another chain has accepted.
both() { iptables -w -t filter "$@" && iptables -w -t mangle "$@"; }
refuse() { iptables -w -t filter -A "$@" -j REJECT && iptables -w -t mangle -A "$@" -j DROP; }

shut_addresses() {
  both -A PODSTARTUP-OFFLINE -m conntrack --ctdir REPLY -j RETURN
  both -A PODSTARTUP-OFFLINE -d $pods -j RETURN
  # A query for Docker's resolver has a local address by now, but still names eth0.
  refuse PODSTARTUP-OFFLINE -o eth0 -m addrtype ! --dst-type LOCAL ! -d "$(ip -4 -json route show dev eth0 scope link | jq -r '.[0].dst')"
  ln -sfT registry.test $every_host
}

# The engine's resolver knows the control plane's name, but passes every other name on.
shut_resolver() {
  name=$(sed -n 's/^controlPlaneEndpoint: "\?\([^:]*\).*/\1/p' /kind/kubeadm.conf)
  address=$(getent ahostsv4 "$name" | awk 'NR == 1 {print $1}')
  grep -qw "$name" /etc/hosts || echo "$address $name" >>/etc/hosts
  for protocol in udp tcp; do
    refuse PODSTARTUP-OFFLINE -p $protocol -m conntrack --ctorigdstport 53
  done
}

case $1 in
fence)
  both -N PODSTARTUP
  both -N PODSTARTUP-OFFLINE
  # A packet that kube-proxy has a rule for has another address by now.
  refuse PODSTARTUP -d $services
  both -A PODSTARTUP -j PODSTARTUP-OFFLINE
  iptables -w -I OUTPUT -j PODSTARTUP
  iptables -w -I FORWARD -j PODSTARTUP
  iptables -w -I INPUT -d 127.0.0.11 -j PODSTARTUP # Docker's resolver.
  iptables -w -t mangle -I POSTROUTING -j PODSTARTUP
  # Each pod and each other node has a narrower route.
  ip route add unreachable $pods
  iptables -w -t nat -A POSTROUTING -s $pods ! -d $pods -o eth0 -j MASQUERADE
  [[ -e $online ]] || shut_addresses
  ;;
settle)
  [[ -e $online ]] || shut_resolver
  ;;
offline)
  [[ -e $online ]] || exit 0
  shut_addresses
  shut_resolver
  rm $online
  ;;
online)
  install -D /dev/null $online
  both -F PODSTARTUP-OFFLINE
  rm -f $every_host
  ;;
*)
  echo "usage: $0 fence|settle|offline|online" >&2
  exit 2
  ;;
esac
