apiVersion: v1
kind: Pod
metadata:
  name: image-user-unknown
spec:
  initContainers:
    - name: prepare
      image: podstartup.test/unknown-user:1
      command: ["true"]
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
