apiVersion: v1
kind: ConfigMap
metadata:
  name: logging
data:
  format: json
---
apiVersion: v1
kind: Pod
metadata:
  name: config-map-key-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      env:
        - name: LEVEL
          valueFrom:
            configMapKeyRef: {name: logging, key: level}
