apiVersion: v1
kind: Pod
metadata:
  name: run-as-group-only
spec:
  securityContext: {runAsGroup: 1000}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
