apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: full-network
handler: full-network
---
apiVersion: v1
kind: Pod
metadata:
  name: network-not-ready
spec:
  runtimeClassName: full-network
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
