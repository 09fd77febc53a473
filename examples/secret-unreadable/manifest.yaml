apiVersion: v1
kind: Secret
metadata:
  name: present
stringData:
  password: s3cr3t-value
---
apiVersion: v1
kind: Pod
metadata:
  name: secret-unreadable
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      envFrom:
        - secretRef: {name: present}
