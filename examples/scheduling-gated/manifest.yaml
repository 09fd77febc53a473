apiVersion: v1
kind: Pod
metadata:
  name: scheduling-gated
spec:
  schedulingGates:
    - name: example.com/admission
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
