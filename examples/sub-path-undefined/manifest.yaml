apiVersion: v1
kind: Pod
metadata:
  name: sub-path-undefined
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: logs
          mountPath: /mnt/logs
          subPathExpr: $(FOLDER)
  volumes:
    - name: logs
      emptyDir: {}
