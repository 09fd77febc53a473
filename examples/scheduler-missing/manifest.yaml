apiVersion: v1
kind: Pod
metadata:
  name: scheduler-missing
spec:
  schedulerName: gang-scheduler
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
