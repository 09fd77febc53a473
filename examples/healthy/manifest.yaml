apiVersion: v1
kind: Pod
metadata:
  name: healthy
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
