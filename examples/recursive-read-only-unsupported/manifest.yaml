apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: bare
handler: bare
---
apiVersion: v1
kind: Pod
metadata:
  name: recursive-read-only-unsupported
spec:
  runtimeClassName: bare
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
          readOnly: true
          recursiveReadOnly: Enabled
  volumes:
    - name: data
      emptyDir: {}
