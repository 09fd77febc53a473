# The core of a kind node image: all but a kubelet, crictl and the add-ons. internal/dev/image prepares the context:
# rootfs.tar is Debian, and root/ has kind's files and the programs built from source.
FROM scratch
ADD rootfs.tar /
COPY root/ /
COPY import-images.sh /kind/bin/
COPY setup.sh /
RUN ["/bin/bash", "/setup.sh"]
ENV container=docker PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
STOPSIGNAL SIGRTMIN+3
ENTRYPOINT ["/usr/local/bin/entrypoint", "/sbin/init"]
