apiVersion: v1
kind: Pod
metadata:
  name: node-constraints
spec:
  nodeSelector: {example.com/pool: absent}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
