apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: isolated
handler: isolated
---
apiVersion: v1
kind: Pod
metadata:
  name: user-namespace-handler-missing
spec:
  hostUsers: false
  runtimeClassName: isolated
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
