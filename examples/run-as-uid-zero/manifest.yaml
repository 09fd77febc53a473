apiVersion: v1
kind: Pod
metadata:
  name: run-as-uid-zero
spec:
  initContainers:
    - name: prepare
      image: busybox:1.36
      command: ["true"]
      securityContext: {runAsNonRoot: true, runAsUser: 0}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
