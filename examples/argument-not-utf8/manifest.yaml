apiVersion: v1
kind: Secret
metadata:
  name: binary
data: {seconds: /w==}
---
apiVersion: v1
kind: Pod
metadata:
  name: argument-not-utf8
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      args: [$(SECONDS)]
      env:
        - name: SECONDS
          valueFrom:
            secretKeyRef: {name: binary, key: seconds}
