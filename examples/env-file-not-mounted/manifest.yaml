apiVersion: v1
kind: Pod
metadata:
  name: env-file-not-mounted
spec:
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
