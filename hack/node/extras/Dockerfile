# The rest of a base, which the demo does without. internal/dev/image prepares root/:
# the stock kubelet, crictl, and the images of kube-proxy and CoreDNS.
ARG CORE
FROM ${CORE}
COPY root/ /
