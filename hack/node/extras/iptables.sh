#!/bin/busybox sh
# Every iptables command of kube-proxy's image. It uses the back end in which the node's kubelet has left its hint.
mode=legacy
if xtables-nft-multi iptables -t mangle -S KUBE-IPTABLES-HINT >/dev/null 2>&1; then
  mode=nft
fi
exec xtables-$mode-multi "${0##*/}" "$@"
