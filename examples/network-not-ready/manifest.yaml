apiVersion: v1
kind: Pod
metadata:
  name: network-not-ready
  annotations:
    kubernetes.io/ingress-bandwidth: "1"
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
