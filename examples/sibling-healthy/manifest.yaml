apiVersion: v1
kind: Pod
metadata:
  name: sibling-healthy
spec:
  containers:
    - name: web
      image: busybox:1.36
      command: [sleep, "3600"]
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      envFrom:
        - secretRef: {name: mail}
