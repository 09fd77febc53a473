apiVersion: v1
kind: Pod
metadata:
  name: image-never-pull
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      imagePullPolicy: Never
