apiVersion: v1
kind: Secret
metadata:
  name: login
stringData:
  user: s3cr3t-value
---
apiVersion: v1
kind: Pod
metadata:
  name: secret-key-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      env:
        - name: PASSWORD
          valueFrom:
            secretKeyRef: {name: login, key: password}
