# Our node image, with an older Kubernetes in place of the pinned one. internal/dev/image prepares root/:
# that version's programs and images, and for the oldest version Debian's containerd.
ARG BASE
FROM ${BASE}
RUN ["sh", "-c", "rm /kind/images/*.tar"]
COPY root/ /
COPY setup.sh /
RUN ["/bin/bash", "/setup.sh"]
