apiVersion: v1
kind: ServiceAccount
metadata:
  name: runner
---
apiVersion: v1
kind: Pod
metadata:
  name: service-account-deleted
spec:
  serviceAccountName: runner
  schedulingGates:
    - name: example.com/queue
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
