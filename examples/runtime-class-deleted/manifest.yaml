apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: retired
handler: runc
---
apiVersion: v1
kind: Pod
metadata:
  name: runtime-class-deleted
spec:
  runtimeClassName: retired
  schedulingGates:
    - name: example.com/queue
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
