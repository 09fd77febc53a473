#!/bin/busybox sh
# An older kubeadm passes flags that our etcd no longer has.
for flag; do
  shift
  case $flag in
  --experimental-*) ;;
  *) set -- "$@" "$flag" ;;
  esac
done
exec /bin/etcd-server "$@"
