apiVersion: v1
kind: Pod
metadata:
  name: init-volume-missing
spec:
  initContainers:
    - name: prepare
      image: busybox:1.36
      command: ["true"]
      volumeMounts:
        - name: seed
          mountPath: /mnt/seed
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
  volumes:
    - name: seed
      configMap: {name: seed-data}
