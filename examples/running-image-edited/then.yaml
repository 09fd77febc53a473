- resource: pods
  name: running-image-edited
  patch:
    spec:
      containers:
        - {name: main, image: BUSYBOX}
