apiVersion: v1
kind: ConfigMap
metadata:
  name: peers
data:
  east: a
---
apiVersion: v1
kind: Secret
metadata:
  name: peer-keys
stringData:
  east: s3cr3t-value
---
apiVersion: v1
kind: Pod
metadata:
  name: projected-keys-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: bundle
          mountPath: /mnt/bundle
  volumes:
    - name: bundle
      projected:
        sources:
          - configMap:
              name: peers
              items:
                - {key: west, path: west}
          - secret:
              name: peer-keys
              items:
                - {key: north, path: north}
