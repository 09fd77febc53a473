apiVersion: v1
kind: Pod
metadata:
  name: readiness-gate-unset
spec:
  terminationGracePeriodSeconds: 1
  readinessGates:
    - conditionType: example.com/in-balancer
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
