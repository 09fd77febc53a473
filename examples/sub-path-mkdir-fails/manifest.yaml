apiVersion: v1
kind: Pod
metadata:
  name: sub-path-mkdir-fails
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
          subPath: absent
  volumes:
    - name: data
      hostPath: {path: /proc/fs}
