apiVersion: v1
kind: Pod
metadata:
  name: field-ref-projected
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
      projected:
        sources:
          - downwardAPI:
              items:
                - path: cpus
                  resourceFieldRef: {containerName: worker, resource: limits.cpu}
