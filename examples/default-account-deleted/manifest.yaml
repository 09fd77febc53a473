apiVersion: v1
kind: Pod
metadata:
  name: default-account-deleted
spec:
  schedulingGates:
    - name: example.com/queue
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
