apiVersion: v1
kind: Secret
metadata:
  name: tenant
stringData:
  folder: /s3cr3t-value
---
apiVersion: v1
kind: Pod
metadata:
  name: sub-path-absolute
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      env:
        - name: FOLDER
          valueFrom:
            secretKeyRef: {name: tenant, key: folder}
      volumeMounts:
        - name: logs
          mountPath: /mnt/logs
          subPathExpr: $(FOLDER)
  volumes:
    - name: logs
      emptyDir: {}
