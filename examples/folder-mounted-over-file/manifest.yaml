apiVersion: v1
kind: Pod
metadata:
  name: folder-mounted-over-file
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /bin/busybox
  volumes:
    - name: data
      emptyDir: {}
