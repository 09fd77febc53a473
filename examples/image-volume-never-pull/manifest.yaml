apiVersion: v1
kind: Pod
metadata:
  name: image-volume-never-pull
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: model
          mountPath: /mnt/model
  volumes:
    - name: model
      image: {reference: "model:absent", pullPolicy: Never}
