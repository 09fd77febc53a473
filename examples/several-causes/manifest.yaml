apiVersion: v1
kind: Pod
metadata:
  name: several-causes
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      envFrom:
        - secretRef: {name: queue}
    - name: cache
      image: busybox:1.36
      command: [sleep, "3600"]
      envFrom:
        - configMapRef: {name: sizes}
    - name: metrics
      image: BUSYBOX
      command: [sleep, "3600"]
