apiVersion: v1
kind: Pod
metadata:
  name: probe-command-missing
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      readinessProbe:
        exec: {command: [curl, localhost]}
