apiVersion: v1
kind: Pod
metadata:
  name: insufficient-resources
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests: {cpu: "10000"}
