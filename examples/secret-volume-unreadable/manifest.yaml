apiVersion: v1
kind: Secret
metadata:
  name: issued
stringData:
  password: s3cr3t-value
---
apiVersion: v1
kind: Pod
metadata:
  name: secret-volume-unreadable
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
      secret: {secretName: issued}
