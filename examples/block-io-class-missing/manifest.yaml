apiVersion: v1
kind: Pod
metadata:
  name: block-io-class-missing
  annotations:
    blockio.resources.beta.kubernetes.io/pod: "slow"
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
