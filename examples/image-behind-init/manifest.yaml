apiVersion: v1
kind: Pod
metadata:
  name: image-behind-init
spec:
  initContainers:
    - name: prepare
      image: busybox:1.36
      command: [sleep, "3600"]
  containers:
    - name: main
      image: BUSYBOX
      command: [sleep, "3600"]
