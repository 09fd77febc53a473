#!/bin/bash
set -euo pipefail

# The patched kubelet is too new for this control plane.
echo 'PODSTARTUP_KUBELET=/usr/bin/kubelet' >/etc/default/podstartup
pause=$(tar -xOf /kind/images/pause.tar manifest.json | jq -r '.[0].RepoTags[0]')
sed -i "s|sandbox_image = .*|sandbox_image = \"$pause\"|" /etc/containerd/config.toml
sed -i 's|config.k8s.io/v1$|&beta1|' /etc/podstartup/authz/config.yaml

rm /setup.sh
