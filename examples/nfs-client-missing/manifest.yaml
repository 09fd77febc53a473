apiVersion: v1
kind: Pod
metadata:
  name: nfs-client-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
  volumes:
    - name: data
      nfs: {server: 127.0.0.1, path: /exports}
