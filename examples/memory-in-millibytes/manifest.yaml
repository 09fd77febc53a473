apiVersion: v1
kind: Pod
metadata:
  name: memory-in-millibytes
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        limits: {memory: 256m}
