apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: bare
handler: bare
---
apiVersion: v1
kind: Pod
metadata:
  name: user-namespaces-unsupported
spec:
  hostUsers: false
  runtimeClassName: bare
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
