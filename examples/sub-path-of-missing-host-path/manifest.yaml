apiVersion: v1
kind: Pod
metadata:
  name: sub-path-of-missing-host-path
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
          subPath: app
  volumes:
    - name: data
      hostPath: {path: /logs/pods}
