apiVersion: v1
kind: Pod
metadata:
  name: finalizer-holds-pod
  finalizers: [example.com/audit]
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
