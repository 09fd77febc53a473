apiVersion: v1
kind: Secret
metadata:
  name: neighbour
stringData:
  folder: ../s3cr3t-value
---
apiVersion: v1
kind: Pod
metadata:
  name: sub-path-escapes
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      env:
        - name: FOLDER
          valueFrom:
            secretKeyRef: {name: neighbour, key: folder}
      volumeMounts:
        - name: logs
          mountPath: /mnt/logs
          subPathExpr: $(FOLDER)
  volumes:
    - name: logs
      emptyDir: {}
