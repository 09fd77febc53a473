apiVersion: v1
kind: Pod
metadata:
  name: deletion-under-way
spec:
  terminationGracePeriodSeconds: 3600
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
