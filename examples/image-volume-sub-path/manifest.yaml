apiVersion: v1
kind: Pod
metadata:
  name: image-volume-sub-path
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
          subPath: models
  volumes:
    - name: data
      image: {reference: busybox:1.36}
