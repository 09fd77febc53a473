- resource: pods
  name: running-ephemeral-broken
  subresource: ephemeralcontainers
  patch:
    spec:
      ephemeralContainers:
        - {name: debug, image: BUSYBOX}
