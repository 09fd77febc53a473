apiVersion: v1
kind: Pod
metadata:
  name: node-refuses-pod
spec:
  nodeName: podstartup-control-plane
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests: {cpu: "512"}
