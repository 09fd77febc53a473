apiVersion: v1
kind: Pod
metadata:
  name: pod-deadline-passed
spec:
  terminationGracePeriodSeconds: 1
  activeDeadlineSeconds: 5
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
