apiVersion: v1
kind: Pod
metadata:
  name: image-never-pull
spec:
  containers:
    - name: main
      image: busybox:absent
      command: [sleep, "3600"]
      imagePullPolicy: Never
