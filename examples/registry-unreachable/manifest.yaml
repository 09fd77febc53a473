apiVersion: v1
kind: Pod
metadata:
  name: registry-unreachable
spec:
  containers:
    - name: main
      image: registry.test/down/busybox:1.36
      command: [sleep, "3600"]
