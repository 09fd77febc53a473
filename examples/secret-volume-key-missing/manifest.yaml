apiVersion: v1
kind: Secret
metadata:
  name: signing
stringData:
  public: s3cr3t-value
---
apiVersion: v1
kind: Pod
metadata:
  name: secret-volume-key-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: keys
          mountPath: /mnt/keys
  volumes:
    - name: keys
      secret:
        secretName: signing
        items:
          - {key: private, path: private}
