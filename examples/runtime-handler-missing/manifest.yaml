apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: sandboxed
handler: absent
---
apiVersion: v1
kind: Pod
metadata:
  name: runtime-handler-missing
spec:
  runtimeClassName: sandboxed
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
