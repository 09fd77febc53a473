apiVersion: v1
kind: Pod
metadata:
  name: field-ref-volume
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: limits
          mountPath: /mnt/limits
  volumes:
    - name: limits
      downwardAPI:
        items:
          - path: cpus
            resourceFieldRef: {containerName: worker, resource: limits.cpu}
