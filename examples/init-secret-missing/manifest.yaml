apiVersion: v1
kind: Pod
metadata:
  name: init-secret-missing
spec:
  initContainers:
    - name: prepare
      image: busybox:1.36
      command: ["true"]
      envFrom:
        - secretRef: {name: migration}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
