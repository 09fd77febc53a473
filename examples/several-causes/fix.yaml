apiVersion: v1
kind: Secret
metadata:
  name: queue
stringData:
  password: s3cr3t-value
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: sizes
data:
  cache: small
---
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
      image: busybox:1.36
      command: [sleep, "3600"]
