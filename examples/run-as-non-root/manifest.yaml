apiVersion: v1
kind: Pod
metadata:
  name: run-as-non-root
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      securityContext: {runAsNonRoot: true}
