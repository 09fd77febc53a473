apiVersion: v1
kind: Pod
metadata:
  name: untrusted-handler-missing
  annotations:
    io.kubernetes.cri.untrusted-workload: "true"
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
