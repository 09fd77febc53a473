#!/bin/bash
# Turns the Debian root file system into a kind node.
set -euo pipefail
export PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin

# Go modules carry no file modes.
chmod 0755 /usr/local/bin/* /kind/bin/*
mkdir -p /etc/kubernetes/manifests /opt/cni
ln -s /usr/lib/cni /opt/cni/bin

# A node needs none of a machine's usual services, and must leave the host's kernel alone.
rm -f /etc/systemd/system/*.wants/* /lib/systemd/system/{multi-user,local-fs}.target.wants/*
systemctl mask systemd-{binfmt,modules-load,pstore,random-seed,tmpfiles-setup}.service
systemctl enable containerd kubelet undo-mount-hacks
printf 'ReadKMsg=no\nRateLimitBurst=0\n' >>/etc/systemd/journald.conf
cat >/etc/systemd/system/kubelet.service.d/12-images.conf <<UNIT
[Service]
ExecStartPre=/kind/bin/import-images.sh
TimeoutStartSec=300
UNIT

# Without CAP_SYS_RESOURCE, a container can neither raise its limits nor lower its OOM score.
ctr oci spec | jq 'del(.process.rlimits)' >/etc/containerd/cri-base.json
pause=$(tar -xOf /kind/images/pause.tar manifest.json | jq -r '.[0].RepoTags[0]')
sed -i -e 's/restrict_oom_score_adj = false/restrict_oom_score_adj = true/' \
  -e "s|sandbox_image = .*|sandbox_image = \"$pause\"|" /etc/containerd/config.toml

rm /setup.sh
