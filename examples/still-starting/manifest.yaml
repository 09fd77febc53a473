apiVersion: v1
kind: Pod
metadata:
  name: still-starting
spec:
  containers:
    - name: main
      image: registry.test/slow/busybox:1.36
      command: [sleep, "3600"]
