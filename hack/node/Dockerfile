# The node image: any kind node image, plus one layer. internal/dev/image prepares root/:
# the files of layer/, the patched kubelet, the test registry, the test CSI driver and the small images.
ARG BASE
FROM ${BASE}
COPY root/ /
ENTRYPOINT ["/opt/podstartup/boot.sh"]
