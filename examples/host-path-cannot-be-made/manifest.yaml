apiVersion: v1
kind: Pod
metadata:
  name: host-path-cannot-be-made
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
      hostPath: {path: /sys/agent}
