apiVersion: v1
kind: Pod
metadata:
  name: init-pulls-image-volume
spec:
  initContainers:
    - name: fetch
      image: registry.test/late/model:1.36
      command: ["true"]
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - {name: model, mountPath: /mnt/model}
  volumes:
    - name: model
      image: {reference: "registry.test/late/model:1.36", pullPolicy: Never}
