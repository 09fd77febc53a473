apiVersion: v1
kind: Pod
metadata:
  name: image-private
spec:
  containers:
    - name: main
      image: registry.test/private/busybox:1.36
      command: [sleep, "3600"]
