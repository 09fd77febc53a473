apiVersion: v1
kind: Pod
metadata:
  name: env-file-malformed
spec:
  initContainers:
    - name: setup
      image: busybox:1.36
      command: [sh, -c, "echo TOKEN=s3cr3t-value > /mnt/data/app.env"]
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
