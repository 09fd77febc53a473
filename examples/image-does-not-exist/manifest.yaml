apiVersion: v1
kind: Pod
metadata:
  name: image-does-not-exist
spec:
  containers:
    - name: main
      image: registry.test/absent/busybox:1.36
      command: [sleep, "3600"]
