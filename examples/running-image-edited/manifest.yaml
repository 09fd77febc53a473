apiVersion: v1
kind: Pod
metadata:
  name: running-image-edited
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
