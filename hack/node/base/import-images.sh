#!/bin/bash
# Gives containerd the images of the sandbox, the add-ons and this node's static pods, before the kubelet's first start.
set -euo pipefail

for archive in /kind/images/*.tar; do
  name=$(basename "$archive" .tar)
  if [[ ! -e /var/lib/imported-$name && ($name =~ ^(pause|kube-proxy|coredns)$ || -e /etc/kubernetes/manifests/$name.yaml) ]]; then
    ctr --namespace=k8s.io images import --local "$archive"
    touch "/var/lib/imported-$name"
  fi
done
