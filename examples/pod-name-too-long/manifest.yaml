apiVersion: v1
kind: Pod
metadata:
  name: pod-name-too-long.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer.and-longer
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
