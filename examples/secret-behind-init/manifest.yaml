apiVersion: v1
kind: Pod
metadata:
  name: secret-behind-init
spec:
  initContainers:
    - name: prepare
      image: busybox:1.36
      command: [sleep, "3600"]
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      envFrom:
        - secretRef: {name: generated}
