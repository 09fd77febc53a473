apiVersion: v1
kind: Pod
metadata:
  name: field-ref-env
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      env:
        - name: CPUS
          valueFrom:
            resourceFieldRef: {containerName: worker, resource: limits.cpu}
