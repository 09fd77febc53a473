apiVersion: v1
kind: Pod
metadata:
  name: volume-plugin-removed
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
      glusterfs: {endpoints: gluster, path: shared}
