apiVersion: v1
kind: Pod
metadata:
  name: sidecar-config-map-missing
spec:
  initContainers:
    - name: proxy
      image: busybox:1.36
      command: [sleep, "3600"]
      restartPolicy: Always
      envFrom:
        - configMapRef: {name: mesh}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
