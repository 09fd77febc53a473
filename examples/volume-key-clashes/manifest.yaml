apiVersion: v1
kind: ConfigMap
metadata:
  name: mixed
data: {app: "1", db: "2"}
---
apiVersion: v1
kind: Pod
metadata:
  name: volume-key-clashes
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
      projected:
        sources:
          - configMap: {name: mixed}
          - downwardAPI:
              items:
                - {path: app/name, fieldRef: {fieldPath: metadata.name}}
