apiVersion: v1
kind: Secret
metadata:
  name: short-lived
stringData:
  key: s3cr3t-value
---
apiVersion: v1
kind: Pod
metadata:
  name: running-secret-deleted
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: certs
          mountPath: /mnt/certs
  volumes:
    - name: certs
      secret: {secretName: short-lived}
