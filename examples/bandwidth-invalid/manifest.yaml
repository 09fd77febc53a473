apiVersion: v1
kind: Pod
metadata:
  name: bandwidth-invalid
  annotations:
    kubernetes.io/ingress-bandwidth: "10m"
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
