apiVersion: v1
kind: Pod
metadata:
  name: init-image-invalid
spec:
  initContainers:
    - name: prepare
      image: busybox:${TAG}
      command: ["true"]
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
