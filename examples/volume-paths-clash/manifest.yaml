apiVersion: v1
kind: ConfigMap
metadata:
  name: clashing
data: {app: "1", db: "2"}
---
apiVersion: v1
kind: Pod
metadata:
  name: volume-paths-clash
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
  volumes:
    - name: data
      configMap:
        name: clashing
        items:
          - {key: app, path: conf}
          - {key: db, path: conf/db}
