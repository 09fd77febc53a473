apiVersion: v1
kind: Pod
metadata:
  name: init-exits
spec:
  initContainers:
    - name: prepare
      image: busybox:1.36
      command: ["false"]
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
