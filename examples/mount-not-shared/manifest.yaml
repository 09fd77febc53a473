apiVersion: v1
kind: Pod
metadata:
  name: mount-not-shared
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
          mountPropagation: HostToContainer
  volumes:
    - name: data
      hostPath: {path: /mnt/private}
