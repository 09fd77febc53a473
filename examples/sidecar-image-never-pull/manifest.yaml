apiVersion: v1
kind: Pod
metadata:
  name: sidecar-image-never-pull
spec:
  initContainers:
    - name: proxy
      image: busybox:absent
      command: [sleep, "3600"]
      restartPolicy: Always
      imagePullPolicy: Never
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
