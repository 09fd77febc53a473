apiVersion: v1
kind: Pod
metadata:
  name: startup-probe-kills
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      startupProbe:
        exec: {command: [cat, /tmp/up]}
        periodSeconds: 2
        failureThreshold: 2
