apiVersion: v1
kind: Pod
metadata:
  name: post-start-hook-fails
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      lifecycle:
        postStart:
          exec: {command: ["false"]}
