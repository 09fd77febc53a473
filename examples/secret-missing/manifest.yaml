apiVersion: v1
kind: Pod
metadata:
  name: secret-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      env:
        - name: PASSWORD
          valueFrom:
            secretKeyRef: {name: db, key: password}
