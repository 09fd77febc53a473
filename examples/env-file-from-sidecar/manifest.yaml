apiVersion: v1
kind: Pod
metadata:
  name: env-file-from-sidecar
spec:
  initContainers:
    - name: agent
      image: busybox:1.36
      command: [sh, -c, "sleep 8; echo \"TOKEN='x'\" > /mnt/data/app.env; sleep 3600"]
      restartPolicy: Always
      volumeMounts:
        - name: data
          mountPath: /mnt/data
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      env:
        - name: TOKEN
          valueFrom:
            fileKeyRef: {volumeName: data, path: app.env, key: TOKEN}
  volumes:
    - name: data
      emptyDir: {}
