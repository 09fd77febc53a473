# A stand-in for kindest/node, laid out as kind's sources lay that out, with the programs of our own base.
# internal/dev/image prepares the context: rootfs.tar is Debian with kind's packages, and root/ has kind's files and manifests.
ARG OURS
FROM ${OURS} AS ours
# Podman removes the image of a stage that has no step of its own.
LABEL stage=ours
FROM scratch
ADD rootfs.tar /
COPY root/ /
COPY --from=ours /usr/local/bin/ /usr/local/bin/
COPY --from=ours /usr/bin/kubeadm /usr/bin/kubectl /usr/bin/kubelet /usr/bin/
COPY --from=ours /usr/sbin/runc /usr/local/sbin/
COPY --from=ours /usr/lib/cni/host-local /usr/lib/cni/loopback /usr/lib/cni/portmap /usr/lib/cni/ptp /opt/cni/bin/
COPY --from=ours /etc/containerd/ /etc/containerd/
COPY --from=ours /kind/version /kind/
COPY --from=ours /kind/images/ /images/
COPY setup.sh /
RUN ["/bin/bash", "/setup.sh"]
ENV container=docker PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
STOPSIGNAL SIGRTMIN+3
ENTRYPOINT ["/usr/local/bin/entrypoint", "/sbin/init"]
