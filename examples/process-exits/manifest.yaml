apiVersion: v1
kind: Pod
metadata:
  name: process-exits
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: ["false"]
