#!/bin/bash
# Unlike our own base, kind's has no busybox and no D-Bus, and its images are in containerd's store already.
set -euo pipefail
export PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin

chmod 0755 /kind/bin/*
mkdir -p /etc/kubernetes/manifests
ln -sf /lib/systemd/systemd /sbin/init
rm -f /etc/systemd/system/*.wants/* /lib/systemd/system/{multi-user,local-fs,basic}.target.wants/*
systemctl mask systemd-{binfmt,modules-load,pstore,random-seed,tmpfiles-setup}.service
systemctl enable containerd kubelet undo-mount-hacks
echo ReadKMsg=no >>/etc/systemd/journald.conf

containerd --log-level=error &
timeout 60 sh -c 'until [ -S /run/containerd/containerd.sock ]; do sleep 0.2; done'
for archive in /images/*.tar; do
  ctr --namespace=k8s.io images import --local --no-unpack "$archive"
done
kill $!
wait

rm -r /images /setup.sh /run/containerd
