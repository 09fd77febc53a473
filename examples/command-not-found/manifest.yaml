apiVersion: v1
kind: Pod
metadata:
  name: command-not-found
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [/absent]
