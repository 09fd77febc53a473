apiVersion: v1
kind: Pod
metadata:
  name: sub-path-root-from-sibling
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
          subPath: app
    - name: logs
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
          readOnly: true
  volumes:
    - name: data
      hostPath: {path: /tmp/from-sibling}
