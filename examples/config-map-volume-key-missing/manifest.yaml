apiVersion: v1
kind: ConfigMap
metadata:
  name: proxy
data:
  port: http
---
apiVersion: v1
kind: Pod
metadata:
  name: config-map-volume-key-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: conf
          mountPath: /mnt/conf
  volumes:
    - name: conf
      configMap:
        name: proxy
        items:
          - {key: routes, path: routes}
