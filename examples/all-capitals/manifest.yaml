apiVersion: v1
kind: Pod
metadata:
  name: all-capitals
spec:
  containers:
    - name: main
      image: BUSYBOX
      command: [sleep, "3600"]
