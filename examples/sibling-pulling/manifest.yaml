apiVersion: v1
kind: Pod
metadata:
  name: sibling-pulling
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      envFrom:
        - secretRef: {name: search}
    - name: web
      image: registry.test/slow/busybox:1.36
      command: [sleep, "3600"]
